-- The three d6 tables of Encounters Two and Three.

local h = require("tests.helpers")

local POTION = "healing-potion"

-- Faces 1 to 5, and the two scrolls that a 6 leads to.
local TABLES = {
  ["gang-treasure"] = { { false, POTION, POTION, "magic-armor", "magic-armor" }, "bless", "magic-missile" },
  ["aerie-treasure"] = { { POTION, POTION, POTION, "fine-tools", "magic-cloak" }, "bane", "mage-armor" },
  ["crypt-treasure"] = { { false, POTION, POTION, "magic-weapon", "magic-weapon" }, "divine-favor", "shocking-grasp" },
}

---What Regdar gets from a chest while Cam, who is elsewhere, carries an item.
local function find(t, chest, held, ...)
  chest.is = "core:chest"
  local scene = h.scene(t, "#RX.C#", { X = chest, C = { is = "cam", inventory = { held } } })
  return h.haul(scene, scene.R, "search", scene.X, 20, ...)
end

local function roll(t, name, held, ...)
  return find(t, { loot = { { roll = name } } }, held, ...)
end

for name, lines in pairs(TABLES) do
  test(name .. ": faces 1 to 5", function(t)
    for face, item in ipairs(lines[1]) do
      t:equal(roll(t, name, nil, face), { item or nil }, "face " .. face)
    end
    h.rolls_die(t, 6, function(face)
      roll(t, name, nil, face)
    end)
  end)

  test(name .. ": a 6 is one of two scrolls", function(t)
    for face = 1, 6 do
      t:equal(roll(t, name, nil, 6, face), { lines[face <= 3 and 2 or 3] .. "-scroll" }, "face " .. face)
    end
    h.rolls_die(t, 6, function(face)
      roll(t, name, nil, 6, face)
    end)
  end)

  test(name .. ": gear that anyone in the party has is rolled again", function(t)
    for face = 4, 5 do
      t:equal(roll(t, name, lines[1][face], face, 2), { POTION }, "face " .. face)
    end
  end)

  test(name .. ": a potion or a scroll is not", function(t)
    local scroll = lines[2] .. "-scroll"
    t:equal(roll(t, name, POTION, 2, 4), { POTION })
    t:equal(roll(t, name, scroll, 6, 1, 4), { scroll })
  end)
end

test("nor are a chest's fixed contents", function(t)
  t:equal(find(t, { inventory = { "magic-armor" } }, "magic-armor"), { "magic-armor" })
end)

-- The five chests and the doors of Encounter Two. On the gang's table a 4 is Armor, and on the harpy's a 5 is the Cloak.

local h = require("tests.helpers")

local function storeroom(t, squares)
  return h.place(h.in_the_storeroom(t), squares)
end

-- What is locked, a square beside it, who tries it and how, and the least face that will do.
for _, row in ipairs({
  { "locked-chest", { 8, 11 }, "cam", "pick-lock", 15 - 7 },
  { "locked-chest", { 8, 11 }, "regdar", "force", 15 - 2 },
  { "west-door", { 5, 10 }, "cam", "pick-lock", 20 - 7 },
  { "east-door", { 6, 10 }, "regdar", "force", 18 - 2 },
}) do
  local id, square, hero, action, needed = unpack(row)
  test(id .. ": " .. action .. " takes a face of " .. needed, function(t)
    for face = needed - 1, needed do
      local scene = storeroom(t, { [hero] = square })
      if id == "locked-chest" then
        scene:dice(20)
        scene[hero]:act("search", scene[id])
      end
      scene:dice(face)
      scene[hero]:act(action, scene[id])
      t:equal((scene[hero]:can("open", scene[id], nil, true)), face == needed)
    end
  end)
end

test("the locked chest holds a roll on the gang's table", function(t)
  local scene = storeroom(t, { cam = { 8, 11 } })
  scene:dice(11, 8)
  scene.cam:act("search", scene["locked-chest"])
  scene.cam:act("pick-lock", scene["locked-chest"])
  t:equal(h.haul(scene, scene.cam, "open", scene["locked-chest"], 4), { "magic-armor" })
end)

for id, chest in pairs({
  ["plain-chest"] = { { 3, 11 }, "magic-armor" },
  ["west-nest"] = { { 4, 2 }, "magic-cloak" },
  ["east-nest"] = { { 7, 2 }, "magic-cloak" },
}) do
  test(id .. ": a Search of 15 is all that it takes", function(t)
    for face, haul in pairs({ [10] = {}, [11] = { chest[2] } }) do
      local scene = h.in_the_storeroom(t)
      scene.harpy:set_hp(0)
      scene.cam:put(chest[1])
      t:equal(h.haul(scene, scene.cam, "search", scene[id], face, 5), haul)
    end
  end)
end

---Regdar finds the trap the hard way. Lanin is next to the chest too, and Dothal two squares from it.
local function shock(t, ...)
  local scene = storeroom(t, { lanin = { 3, 12 }, regdar = { 3, 13 }, dothal = { 4, 13 } })
  scene:dice(13, ...)
  scene.regdar:act("search", scene["trapped-chest"])
  return h.wounds(scene)
end

test("the shock deals d4 to those next to the chest, and none on Reflex 15", function(t)
  t:equal(shock(t, 10, 4, 14), { 0, 4, 0, 0 }) -- Lanin has +4, and Regdar +1
  t:equal(shock(t, 11, 13, 4), { 0, 0, 4, 0 })
  h.rolls_die(t, 4, function(face)
    shock(t, 1, face)
  end)
end)

test("Disable Device 15 disarms it, and the chest holds a roll on the gang's table", function(t)
  for face, state in pairs({ [10] = "sprung", [11] = "disarmed" }) do
    local scene = storeroom(t, { cam = { 3, 13 } })
    scene:dice(11, face)
    scene.cam:act("search", scene["trapped-chest"])
    scene.cam:act("disarm", scene.shock)
    t:equal(scene.shock.state, state)
    t:equal(h.haul(scene, scene.cam, "open", scene["trapped-chest"], 4), { "magic-armor" })
  end
end)

test("a Listen of 15 at either leaf hears the singing", function(t)
  for leaf, column in pairs({ ["west-door"] = 5, ["east-door"] = 6 }) do
    for face = 13, 14 do
      local scene = storeroom(t, { regdar = { column, 10 } })
      scene:dice(face)
      scene.regdar:act("listen", scene[leaf])
      t:equal(h.told(scene, "singing"), face == 14)
    end
  end
end)

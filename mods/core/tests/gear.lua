-- Which of a hero's items count. Regdar's Armor Class is 17, and Dothal's 15.

local h = require("tests.helpers")

---An item that adds to Armor Class.
local function charm(bonus, fields)
  local item = table.clone(fields)
  item.is, item.modifiers = "core:key", { ac = bonus }
  return item
end

local function give(hero, item)
  h.run(hero, { { give = { item = item } } })
  return hero.inventory[#hero.inventory]
end

local PLAIN, FINE = "basic-game:magic-armor", "basic-game:magic-armor-2"

test("only the best grade in a slot counts, whichever came first", function(t)
  local scene = h.scene(t, "#RD#")
  give(scene.R, PLAIN)
  give(scene.R, FINE)
  give(scene.D, FINE)
  give(scene.D, PLAIN)
  t:equal({ scene.R.stats.ac, scene.D.stats.ac }, { 17 + 2, 15 + 2 })
end)

test("different slots add up", function(t)
  local scene = h.scene(t, "#R#")
  give(scene.R, PLAIN)
  give(scene.R, charm(3, { slot = "hat" }))
  t:equal(scene.R.stats.ac, 17 + 1 + 3)
end)

test("giving away the best brings the spare into use", function(t)
  local scene = h.scene(t, "#RD#")
  give(scene.R, PLAIN)
  scene.R:act("give", scene.D, give(scene.R, FINE))
  t:equal({ scene.R.stats.ac, scene.D.stats.ac }, { 17 + 1, 15 + 2 })
end)

for field, counts in pairs({ only_for = { 17, 15 + 3 }, not_for = { 17 + 3, 15 } }) do
  test(field .. " goes by the bearer's tags, and anyone may still carry the item", function(t)
    local scene = h.scene(t, "#RD#")
    for _, hero in ipairs({ scene.R, scene.D }) do
      t:equal(give(hero, charm(3, { [field] = { "elf", "dwarf" } })).is, "core:key")
    end
    t:equal({ scene.R.stats.ac, scene.D.stats.ac }, counts)
  end)
end

test("a better item that does not fit leaves the worse one in use", function(t)
  local scene = h.scene(t, "#R#")
  give(scene.R, PLAIN)
  give(scene.R, charm(5, { slot = "armor", grade = 5, only_for = { "elf" } }))
  t:equal(scene.R.stats.ac, 17 + 1)
end)

test("starting gear obeys the same rules", function(t)
  local cast = {
    R = { is = "basic-game:regdar", inventory = { PLAIN, FINE } },
    L = { is = "basic-game:lanin", inventory = { FINE } },
  }
  local scene = h.scene(t, "#RL#", { cast = cast })
  t:equal({ scene.R.stats.ac, scene.L.stats.ac }, { 17 + 2, 15 })
end)

test("a weapon serves only one whom it fits", function(t)
  local scene = h.scene(t, "#RGD#")
  t:ok(scene.R:can("attack", scene.G, give(scene.R, "basic-game:greatsword")))
  h.refused(t, scene.D, "attack", scene.G, give(scene.D, "basic-game:greatsword"))
end)

test("a shot must be within the weapon's `min_range` and `range`", function(t)
  local scene = h.scene(t, "#R.GGGG#")
  local bow, allowed = give(scene.R, { is = "basic-game:longbow", min_range = 3, range = 4 }), {}
  for index, id in ipairs({ "G", "G2", "G3", "G4" }) do
    allowed[index] = scene.R:can("shoot", scene[id], bow)
  end
  t:equal(allowed, { false, true, true, false })
end)

test("`found` runs when an item is first found, and not as it changes hands", function(t)
  local scene = h.scene(t, "#RD#")
  scene.R:act("give", scene.D, give(scene.R, { is = "core:key", found = { { say = "It is warm." } } }))
  t:equal(h.said(scene), "It is warm.")
end)

test("a bot hands what it cannot use to a friend who can", function(t)
  local scene = h.scene(t, "#L...R#")
  give(scene.L, PLAIN)
  t:ok(h.play(scene, function()
    return scene.R.stats.ac == 17 + 1
  end))
end)

-- Healing potions, and handing items over.

local h = require("tests.helpers")

local function drink(scene, hp, face)
  scene.R:set_hp(hp)
  scene:dice(face)
  scene.R:act("use", nil, h.item(scene.R, "healing-potion"))
  return scene.R.hp
end

test("a potion heals d8+1", function(t)
  t:equal(drink(h.scene(t, "#R#"), 2, 1), 2 + 2)
  t:equal(drink(h.scene(t, "#R#"), 2, 8), 2 + 9)
  t:fails(function()
    drink(h.scene(t, "#R#"), 2, 9)
  end, "a d8 is being rolled")
end)

test("it never heals above the maximum", function(t)
  t:equal(drink(h.scene(t, "#R#"), 10, 8), 12)
end)

test("it is used up", function(t)
  local scene = h.scene(t, "#R#")
  drink(scene, 2, 1)
  t:equal(#scene.R.inventory, 0)
end)

test("an item passes to the next hero, who can use it", function(t)
  local scene = h.scene(t, "#CR#")
  scene.C:act("give", scene.R, h.item(scene.C, "healing-potion"))
  t:equal(#scene.C.inventory, 0)
  t:equal(drink(scene, 1, 2), 1 + 3)
  t:equal(drink(scene, 1, 2), 1 + 3)
  t:equal(#scene.R.inventory, 0)
end)

test("it does not pass across a gap, or to a monster", function(t)
  local scene = h.scene(t, "#GC.R#")
  local potion = h.item(scene.C, "healing-potion")
  h.refused(t, scene.C, "give", scene.R, potion)
  h.refused(t, scene.C, "give", scene.G, potion)
end)

test("a hero can neither drink nor give another's potion", function(t)
  local scene = h.scene(t, "#CR#")
  local potion = h.item(scene.C, "healing-potion")
  scene.R:set_hp(1)
  h.refused(t, scene.R, "use", nil, potion)
  h.refused(t, scene.R, "give", scene.C, potion)
end)

test("it cannot be drunk by someone unhurt", function(t)
  local scene = h.scene(t, "#R#")
  h.refused(t, scene.R, "use", nil, h.item(scene.R, "healing-potion"))
  t:equal(drink(scene, 11, 1), 12)
end)

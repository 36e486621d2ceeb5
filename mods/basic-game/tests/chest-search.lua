-- A chest gives up its treasure on a Search of 15.

local h = require("tests.helpers")

local BOOTS = { X = { is = "core:chest", inventory = { "magic-boots" } } }

local function search(scene, hero, face)
  scene:dice(face)
  hero:act("search", scene.X)
  return h.item(hero, "magic-boots") ~= nil
end

test("15 finds the treasure, and 14 finds nothing", function(t)
  local scene = h.scene(t, "#RXD#", BOOTS)
  t:equal(search(scene, scene.R, 12), false) -- 12 + 2
  t:equal(search(scene, scene.D, 12), true) -- 12 + 3
end)

test("the searcher must be next to the chest", function(t)
  local scene = h.scene(t, "#R.X#")
  h.refused(t, scene.R, "search", scene.X)
end)

test("a chest does not open without a successful search", function(t)
  local scene = h.scene(t, "#RX#", BOOTS)
  h.refused(t, scene.R, "open", scene.X)
  search(scene, scene.R, 12)
  h.refused(t, scene.R, "open", scene.X)
end)

test("in a fight each hero has one try", function(t)
  local scene = h.scene(t, "#RXD.G#", BOOTS)
  search(scene, scene.R, 12)
  h.next_turn(scene)
  h.refused(t, scene.R, "search", scene.X)
  t:equal(search(scene, scene.D, 12), true)
end)

test("once the fight is over a hero may try again", function(t)
  local scene = h.scene(t, "#XR.G#", BOOTS)
  search(scene, scene.R, 12)
  scene.G:set_hp(0)
  t:equal(search(scene, scene.R, 12), false)
  t:equal(search(scene, scene.R, 13), true)
end)

test("an emptied chest cannot be searched again", function(t)
  local scene = h.scene(t, "#RXD#", BOOTS)
  search(scene, scene.R, 13)
  h.refused(t, scene.D, "search", scene.X)
end)

-- Heroes in party order and then monsters, each with a move of 6 and one action.

local h = require("tests.helpers")

test("heroes go first, wherever they stand", function(t)
  t:equal(h.turns(h.scene(t, "M.H.F"), 6), "H F M H F M")
end)

test("a move is six squares, and there is no second one", function(t)
  local scene = h.scene(t, "H.........M")
  t:equal((scene.H:can("move", { 7, 0 })), false)
  scene:choose("move", { 6, 0 })
  t:equal((scene.H:can("move", { 7, 0 })), false)
end)

test("a full move leaves one action, and only one", function(t)
  local scene = h.scene(t, "H......M")
  scene:choose("move", { 6, 0 })
  scene:dice(4, 3)
  scene:choose("attack", scene.M)
  t:equal(scene.M.hp, 47)
  t:equal((scene.H:can("attack", scene.M)), false)
end)

test("a hero at 0 misses the rest of the battle, and then stands with 1", function(t)
  local scene = h.scene(t, "HFM")
  scene.F:set_hp(0)
  t:equal(h.turns(scene, 4), "H M H M")
  t:equal(scene.F.hp, 0)
  scene.M:set_hp(0)
  t:equal({ scene.F.hp, scene.F.standing }, { 1, true })
end)

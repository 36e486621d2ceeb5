-- The order of play.

local h = require("tests.helpers")

test("Cam, Lanin, Regdar, Dothal and then the monsters, wherever they stand", function(t)
  t:equal(h.turns(h.scene(t, "#GDRLCO#"), 6), "C L R D G O")
end)

test("every round has the same order", function(t)
  local scene = h.scene(t, "#DRLCG#")
  t:equal(h.turns(scene, 10), "C L R D G C L R D G")
  t:equal(game.round(), 3)
end)

test("the order holds with no monster about", function(t)
  t:equal(h.turns(h.scene(t, "#DRLC#"), 5), "C L R D C")
end)

test("the fallen are passed over", function(t)
  local scene = h.scene(t, "#DRLCGO#")
  scene.L:set_hp(0)
  scene.G:set_hp(0)
  t:equal(h.turns(scene, 5), "C R D O C")
end)

-- A monster hits with 4 or more on its attack die, and then rolls its damage die.

local h = require("tests.helpers")

test("3 misses and 4 hits", function(t)
  local scene = h.scene(t, "HM")
  t:equal(h.wound(scene, scene.M, "attack", scene.H, 3), 0)
  t:equal(h.wound(scene, scene.M, "attack", scene.H, 4, 5), 5)
end)

test("the dice are the monster's own", function(t)
  local scene = h.scene(t, "HM", { M = h.monster({ attack = "d10", damage = "d6" }) })
  t:near(game.preview_check({ actor = scene.M, target = scene.H, tags = { "attack" } }), 7 / 10)
  t:equal(h.damage_die(scene, scene.M, scene.H), "d6")
end)

test("it rolls its attack die for any save that another pack thinks of", function(t)
  local scene = h.scene(t, "HM")
  local worst = h.check(scene, scene.M, "morale", nil, 1, "save")
  t:equal({ worst.success, worst.worst, worst.best }, { false, true, false })
  t:equal(h.check(scene, scene.M, "morale", nil, 3, "save").success, false)
  t:equal(h.check(scene, scene.M, "morale", nil, 4, "save").success, true)
  t:equal(h.check(scene, scene.M, "juggling", 8, 8, "save").best, true)
end)

test("a hexer needs 6 to cast at a hero", function(t)
  local scene = h.scene(t, "H..M", { M = "goblin-hexer" })
  t:equal(h.wound(scene, scene.M, "cast", scene.H, 5), 0)
  t:equal(h.wound(scene, scene.M, "cast", scene.H, 6, 4), 4)
end)

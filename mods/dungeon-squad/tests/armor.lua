-- Armor's die comes off every wound, down to nothing.

local h = require("tests.helpers")

local function wearing(t, inventory)
  return h.scene(t, "HM", { H = h.hero(inventory) })
end

test("it is rolled afresh for each wound", function(t)
  local scene = wearing(t, { h.stuff("armor", "d10") })
  t:equal(h.wound(scene, scene.M, "attack", scene.H, 4, 7, 3), 4)
  t:equal(h.wound(scene, scene.M, "attack", scene.H, 4, 7, 6), 1)
end)

test("it can stop a wound, but never heals", function(t)
  local scene = wearing(t, { h.stuff("armor", "d10") })
  scene.H:set_hp(9)
  t:equal(h.wound(scene, scene.M, "attack", scene.H, 4, 7, 7), 0)
  t:equal(h.wound(scene, scene.M, "attack", scene.H, 4, 7, 10), 0)
end)

test("it works on a trap's damage too", function(t)
  local scene = wearing(t, { "armor" })
  scene:dice(2)
  t:equal(game.damage({ target = scene.H, amount = 7 }).total, 5)
end)

test("a shield is a second die", function(t)
  local scene = wearing(t, { "armor", "shield" })
  t:equal(h.wound(scene, scene.M, "attack", scene.H, 4, 12, 3, 5), 4)
end)

test("of two suits only the better is rolled", function(t)
  local scene = wearing(t, { h.stuff("armor", "d4"), h.stuff("armor", "d10") })
  t:equal(h.wound(scene, scene.M, "attack", scene.H, 4, 12, 9), 3)
end)

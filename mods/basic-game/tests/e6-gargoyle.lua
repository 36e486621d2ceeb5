-- The keeper of the vault's key.

local e = require("tests.encounters")
local h = require("tests.helpers")

local function beside(t, id)
  local scene = e.summoned(t)
  scene[id]:put({ 20, 5 })
  return scene, scene[id], scene.gargoyle
end

test("a magic weapon hurts it in full, and the same weapon without the magic not at all", function(t)
  local scene, dothal, gargoyle = beside(t, "dothal")
  t:equal(h.wound(scene, dothal, "attack", gargoyle, 20, 8), 8 + 1)
  h.item(dothal, "magic-weapon"):remove()
  t:equal(h.wound(scene, dothal, "attack", gargoyle, 20, 8), 0)
end)

test("the magic is in one weapon: Cam's bow hurts it, and his rapier does not", function(t)
  local scene, cam, gargoyle = beside(t, "cam")
  h.wait_for(scene, gargoyle) -- No longer open to a sneak attack.
  t:equal(h.wound(scene, cam, "attack", gargoyle, 20, 6), 0)
  cam:put({ 20, 8 })
  t:equal(h.wound(scene, cam, "shoot", gargoyle, 20, 6), 6)
end)

test("spells hurt it, and Lanin's crossbow does not", function(t)
  local scene = e.summoned(t)
  scene.lanin:put({ 20, 8 })
  t:equal(h.wound(scene, scene.lanin, "shoot", scene.gargoyle, 20, 8), 0)
  scene:dice(3)
  scene.lanin:act("cast", scene.gargoyle, game.def("magic-missile"))
  t:equal(scene.gargoyle.hp, 25 - 4)
  scene:dice(20, 2)
  scene.lanin:act("cast", scene.gargoyle, game.def("acid-splash"))
  t:equal(scene.gargoyle.hp, 25 - 4 - 2)
end)

test("standing still it claws twice, at +6 for d4+2, and stays put", function(t)
  local scene, cam, gargoyle = beside(t, "cam")
  e.alone(cam)
  local blows, trail = e.bot_turn(scene, gargoyle, 9, 10, 4) -- AC 16
  t:equal({ #blows, #trail, cam.hp }, { 2, 0, 13 - 6 })
end)

test("after a move it claws once, and the runes do not burn it", function(t)
  local scene = e.summoned(t)
  scene.regdar:put({ 15, 4 })
  local blows = e.bot_turn(scene, scene.gargoyle, 1)
  t:equal({ #blows, scene.gargoyle.at.x, scene.gargoyle.hp }, { 1, 16, 25 })
end)

test("it gives 900 XP between the four, and drops the key", function(t)
  local scene, cam, gargoyle = beside(t, "cam")
  local key = h.item(gargoyle, "gold-key")
  h.refused(t, cam, "take", key)
  e.worth(t, scene, 900 / 4, "gargoyle")
  cam:act("take", key)
  t:ok(h.item(cam, "gold-key"))
end)

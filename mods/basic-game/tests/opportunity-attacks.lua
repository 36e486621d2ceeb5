-- Free attacks on those who move near a foe.

local a = require("tests.advanced")
local h = require("tests.helpers")

local PASSAGE = [[
  R......
  ...G...
]]
local TOE_TO_TOE = "#....RG#"

test("stopping next to a foe is safe, and going on is not", function(t)
  t:equal(a.provoked(a.turn_of(t, "R", PASSAGE), { 2, 0 }), 0)
  t:equal(a.provoked(a.turn_of(t, "R", PASSAGE), { 3, 0 }), 1)
end)

test("one who starts next to a foe has one safe square", function(t)
  t:equal(a.provoked(a.turn_of(t, "R", TOE_TO_TOE), { 4, 0 }), 0)
  t:equal(a.provoked(a.turn_of(t, "R", TOE_TO_TOE), { 3, 0 }), 1)
end)

test("two moves of one square are still two squares", function(t)
  local scene = a.turn_of(t, "R", TOE_TO_TOE)
  scene:choose("move", { 4, 0 })
  t:equal(a.provoked(scene, { 3, 0 }), 1)
end)

test("a square walked last turn does not count", function(t)
  local scene = a.turn_of(t, "R", TOE_TO_TOE)
  scene:choose("move", { 4, 0 })
  h.next_turn(scene)
  t:equal(a.provoked(scene, { 1, 0 }), 0)
end)

test("it is an ordinary attack, and the mover goes on", function(t)
  for face, hp in pairs({ [13] = 12, [14] = 12 - 5 }) do -- +3 against AC 17
    local scene = a.turn_of(t, "R", TOE_TO_TOE)
    scene:dice(face, 5)
    scene:choose("move", { 1, 0 })
    t:equal({ scene.R.hp, scene.R.at }, { hp, { 1, 0 } })
  end
end)

test("a mover that it fells gets no farther", function(t)
  local scene = a.turn_of(t, "R", "R......\n...G..D")
  scene.R:set_hp(1)
  scene:dice(20, 1)
  scene:choose("move", { 5, 0 })
  t:equal({ scene.R.hp, scene.R.at }, { 0, { 2, 0 } })
end)

test("each foe has one a round", function(t)
  local scene = a.turn_of(t, "R", "R.......\n###GO###")
  t:equal(a.provoked(scene, { 7, 0 }), 2)
  h.next_turn(scene)
  t:equal(a.provoked(scene, { 0, 0 }), 2)
end)

test("a foe that has had its own lets the next hero by", function(t)
  local scene = a.scene(t, "#...RGD...#")
  local drawn, away = {}, { R = { 1, 0 }, D = { 9, 0 } }
  for _ = 1, 3 do
    local goal = away[scene.game.current().id]
    if goal then
      drawn[#drawn + 1] = a.provoked(scene, goal)
    end
    scene:end_turn()
  end
  t:equal(drawn, { 1, 0 })
end)

test("it is one blow, even from a monster with two claws", function(t)
  t:equal(a.provoked(a.turn_of(t, "R", TOE_TO_TOE, { G = "lesser-gargoyle" }), { 1, 0 }), 1)
end)

test("a friend, or a monster with no melee weapon, makes none", function(t)
  t:equal(a.provoked(a.turn_of(t, "R", "#...RD...G#"), { 1, 0 }), 0)
  t:equal(a.provoked(a.turn_of(t, "R", "#...RA#"), { 1, 0 }), 0)
end)

test("heroes make them too", function(t)
  local scene = a.turn_of(t, "O", "#RO...#")
  scene:dice(10, 3) -- +3 against AC 13
  scene:choose("move", { 5, 0 })
  t:equal(scene.O.hp, 12 - (3 + 2))
end)

test("Cam makes one with his sword in hand, and none with his bow", function(t)
  for sword, attacks in pairs({ [true] = 1, [false] = 0 }) do
    local scene = a.turn_of(t, "C", "#C.O...#")
    scene:dice(1)
    scene:choose("shoot", scene.O)
    if sword then
      scene:choose("draw", nil, "short-sword")
    end
    scene.O:put({ 2, 0 })
    h.wait_for(scene, scene.O)
    t:equal(a.provoked(scene, { 6, 0 }), attacks)
  end
end)

test("the starting rules have none", function(t)
  t:equal(a.provoked(h.scene(t, PASSAGE), { 6, 0 }), 0)
  t:equal(a.provoked(h.scene(t, TOE_TO_TOE), { 1, 0 }), 0)
end)

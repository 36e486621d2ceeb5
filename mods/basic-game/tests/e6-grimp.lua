-- Talking to Grimp, creeping up on him, and fighting him.

local e = require("tests.encounters")
local h = require("tests.helpers")

local BEFRIEND, THREATEN, LET_GO, STOP = 1, 2, 1, 2
local NO_HELP = { 1, 1, 1 }

local function hall(t)
  return t:scene({ dungeon = "encounter-6" })
end

---The other three roll `help` in the party's order, and then the speaker rolls `face`.
local function talk(scene, speaker, help, face, ...)
  scene:answer(...)
  e.try(scene, scene[speaker], "talk", scene.grimp, help[1], help[2], help[3], face)
  return scene
end

---Checks the least face with which the speaker wins him over, and that one less starts the fight.
local function needs(t, speaker, way, help, face)
  for _, wins in ipairs({ false, true }) do
    local scene = hall(t)
    e.each_gains(t, scene, "xp", wins and 300 / 4 or 0, function()
      talk(scene, speaker, help, wins and face or face - 1, way)
    end)
    t:equal({ h.told(scene, "One Ear"), e.fighting(scene) }, { wins, not wins }, speaker)
  end
end

---Grimp rolls 10 to listen, for 12. Cam then rolls `face`, and makes for the square beside him.
---Gives whether he gets there before a fight begins.
local function creep(scene, face)
  scene:events(true)
  scene:dice(10, face)
  scene:choose("move", { 7, 4 })
  for _, event in ipairs(scene:events()) do
    if event.kind == "move" or event.kind == "fight" then
      return event.kind == "move" and scene.cam:touches(scene.grimp)
    end
  end
end

test("he notices nothing while the heroes keep still", function(t)
  local scene = hall(t)
  e.bot_turn(scene, scene.grimp)
  t:equal({ e.fighting(scene), scene.grimp.at }, { false, { 8, 4 } })
end)

test("Diplomacy needs 20, with Charisma for one who lacks it", function(t)
  needs(t, "cam", BEFRIEND, NO_HELP, 20 - 7)
  needs(t, "regdar", BEFRIEND, NO_HELP, 20 - 1)
end)

test("Intimidate needs 15, with Charisma for one who lacks it", function(t)
  needs(t, "regdar", THREATEN, NO_HELP, 15 - 2)
  needs(t, "dothal", THREATEN, NO_HELP, 15 + 1)
end)

test("each helper who reaches 10 adds 2", function(t)
  needs(t, "cam", BEFRIEND, { 10, 9, 6 }, 20 - 7 - 6) -- +0, +1 and +4
  needs(t, "cam", BEFRIEND, { 9, 9, 5 }, 20 - 7 - 2)
  needs(t, "regdar", THREATEN, { 8, 10, 10 }, 15 - 2 - 4) -- +2, +0 and -1
end)

test("befriended, he leaves by the way that the heroes came", function(t)
  local scene = talk(hall(t), "cam", NO_HELP, 20, BEFRIEND)
  scene.regdar:act("move", { 5, 6 })
  local last
  h.turns(scene, 10)
  for _, event in ipairs(scene:events(true)) do
    last = event.actor == "grimp" and event.path and event.path[#event.path] or last
  end
  t:equal(last[1], 1)
  t:equal({ e.fighting(scene), scene.grimp.at }, { false })
  t:equal(game.thing("burnt-grimp"), nil)
end)

test("frightened and let go, he is found on the nearest runes", function(t)
  local scene = talk(hall(t), "regdar", NO_HELP, 20, THREATEN, LET_GO)
  e.each_gains(t, scene, "xp", 0, function()
    h.turns(scene, 10)
  end)
  t:equal(scene.grimp.at, nil)
  t:equal({ game.terrain(scene["burnt-grimp"]).name, scene["burnt-grimp"].at.x }, { "Rune", 16 })
end)

test("stopped, he fights, and is not paid for twice", function(t)
  local scene = talk(hall(t), "regdar", NO_HELP, 20, THREATEN, STOP)
  t:ok(e.fighting(scene))
  e.worth(t, scene, 0, "grimp")
end)

test("any hero but Cam who moves starts the fight", function(t)
  for _, id in ipairs({ "lanin", "regdar", "dothal" }) do
    local scene = hall(t)
    h.wait_for(scene, scene[id])
    scene:choose("move", { 2, 6 })
    t:ok(e.fighting(scene), id)
  end
end)

test("Cam reaches him before initiative only by beating his Listen", function(t)
  t:equal(creep(hall(t), 9), true) -- Move Silently +4
  t:equal(creep(hall(t), 8), false)
end)

test("without Move Silently, Cam rolls Dexterity", function(t)
  for face, unheard in pairs({ [9] = false, [10] = true }) do
    local scene = hall(t)
    scene.cam:set("skills", { search = 5 })
    t:equal(creep(scene, face), unheard)
  end
end)

test("creeping up ends in initiative, and sets up a sneak attack", function(t)
  local scene = hall(t)
  scene:dice(1, 20, 20, 1, 1, 1, 1)
  scene:choose("move", { 7, 4 })
  h.wait_for(scene, scene.cam)
  t:equal(h.wound(scene, scene.cam, "attack", scene.grimp, 20, 2, 3), 2 + 3)
end)

test("once he is fighting, it is too late to talk", function(t)
  local scene = hall(t)
  scene.regdar:act("move", { 3, 5 })
  t:ok(e.fighting(scene))
  h.refused(t, scene.cam, "talk", scene.grimp)
end)

test("he throws his one javelin at +4 for d4, then closes in at +3 for d6", function(t)
  local scene = talk(hall(t), "cam", NO_HELP, 1, BEFRIEND)
  scene.cam:put({ 5, 4 })
  e.alone(scene.cam)
  local throw = e.bot_turn(scene, scene.grimp, 12, 4)
  t:equal({ throw[1].total, scene.cam.hp, scene.grimp:touches(scene.cam) }, { 16, 13 - 4, false })
  scene.cam:put({ 7, 4 })
  local blow = e.bot_turn(scene, scene.grimp, 13, 6)
  t:equal({ blow[1].total, scene.cam.hp, scene.grimp:touches(scene.cam) }, { 16, 13 - 4 - 6, true })
end)

test("beaten in a fight, he is worth 300 XP between the four", function(t)
  e.worth(t, talk(hall(t), "cam", NO_HELP, 1, BEFRIEND), 300 / 4, "grimp")
end)

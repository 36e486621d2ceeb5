-- The room behind Encounter Four's first doors.

local e = require("tests.encounters")
local h = require("tests.helpers")

local function cleared(t)
  local scene = e.guardroom(t)
  scene.warrior:set_hp(0)
  scene.archer:set_hp(0)
  return scene
end

local function at_the_lock(id)
  return function(t)
    local scene = cleared(t)
    scene[id]:put({ 5, 10 })
    h.refused(t, scene[id], "open", scene["inner-door"])
    return scene, scene[id], scene["inner-door"]
  end
end

test("opening the doors brings two goblins and two chests, and shows the next doors", function(t)
  local ids, scene = { "warrior", "archer", "first-chest", "second-chest" }, t:scene({ dungeon = "encounter-4" })
  for _, id in ipairs(ids) do
    t:equal(game.thing(id), nil, id)
  end
  scene = e.guardroom(t)
  t:equal({ scene.warrior.is, scene.archer.is }, { "basic-game:goblin-warrior", "basic-game:goblin-archer" })
  for _, id in ipairs({ "inner-door", unpack(ids) }) do
    t:ok(scene.cam:knows(scene[id]), id)
  end
end)

test("the heroes finish the round before the goblins act", function(t)
  t:equal(h.turns(e.guardroom(t), 7), "cam lanin regdar dothal warrior archer cam")
end)

test("the warrior comes in swinging", function(t)
  local scene = e.guardroom(t)
  scene.cam:put({ 9, 14 })
  e.bot_turn(scene, scene.warrior, 13, 5)
  t:ok(scene.warrior:touches(scene.cam))
  t:equal(scene.cam.hp, 9 - 5)
end)

test("the archer shoots from afar, round after round", function(t)
  local scene = e.guardroom(t)
  scene.cam:put({ 9, 12 })
  e.alone(scene.cam)
  for round = 1, 2 do
    e.bot_turn(scene, scene.archer, 13, 2)
    t:equal(scene.cam.hp, 9 - 2 * round)
    t:ok(game.distance(scene.archer, scene.cam) > 1)
  end
end)

test("the archer backs away from a hero who closes with it", function(t)
  local scene = e.guardroom(t)
  scene.regdar:put({ 6, 11 })
  t:ok(scene.archer:touches(scene.regdar))
  e.bot_turn(scene, scene.archer, 1)
  t:ok(game.distance(scene.archer, scene.regdar) > 1)
end)

test("the two goblins give 75 XP each", function(t)
  e.worth(t, e.guardroom(t), 75, "warrior", "archer")
end)

test("the chests hold fixed treasure, with no lock or trap", function(t)
  local scene = cleared(t)
  t:equal(e.loot(scene, "first-chest", { 3, 11 }), { "cure-light-wounds-scroll", "fine-tools", "magic-weapon" })
  t:equal(e.loot(scene, "second-chest", { 3, 13 }), { "daze-scroll", "healing-potion", "magic-armor" })
end)

test("the next doors take Open Lock 20 or Strength 18", function(t)
  e.lock_needs(t, at_the_lock("cam"), "pick-lock", 20 - 7)
  e.lock_needs(t, at_the_lock("regdar"), "force", 18 - 2)
end)

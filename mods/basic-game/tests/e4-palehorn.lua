-- Encounter Four's last room: the minotaur, his hidden archer and the platform.

local e = require("tests.encounters")
local h = require("tests.helpers")

---Cam has just opened the locked doors. The heroes then take these squares.
local function hall(t, squares)
  local scene = e.guardroom(t)
  scene.warrior:set_hp(0)
  scene.archer:set_hp(0)
  scene.cam:put({ 5, 10 })
  e.try(scene, scene.cam, "pick-lock", scene["inner-door"], 20)
  t:equal(game.thing("palehorn"), nil)
  scene.cam:act("open", scene["inner-door"])
  e.place(scene, squares or {})
  return scene
end

local function won(t)
  local scene = hall(t)
  h.wait_for(scene, scene.sniper)
  scene.palehorn:set_hp(0)
  scene.sniper:set_hp(0)
  return scene
end

test("the doors show Palehorn, and his archer hides until its turn, after his", function(t)
  local scene = hall(t, { cam = { 8, 2 } })
  t:equal(scene.palehorn.is, "basic-game:young-minotaur")
  t:ok(scene.cam:knows(scene.palehorn))
  t:equal(h.turns(scene, 4), "cam lanin regdar dothal")
  t:equal({ game.current().id, scene.cam:knows(scene.sniper) }, { "palehorn", false })
  scene:end_turn()
  t:equal({ game.current().id, scene.cam:knows(scene.sniper) }, { "sniper", true })
end)

test("the archer picks a spellcaster over nearer and weaker heroes", function(t)
  for caster, wounds in pairs({ lanin = { 8, 4, 0, 0 }, dothal = { 8, 0, 0, 4 } }) do
    local scene = hall(t, { cam = { 9, 5 }, regdar = { 7, 2 }, [caster] = { 2, 8 } })
    scene.cam:set_hp(1)
    e.bot_turn(scene, scene.sniper, 20, 4)
    t:equal(e.wounds(scene), wounds, caster)
  end
end)

test("Palehorn first rushes the nearest hero, off the platform if he must", function(t)
  local scene = hall(t, { regdar = { 5, 8 }, cam = { 5, 11 } })
  e.bot_turn(scene, scene.palehorn, 11, 5) -- 11 + 6 meets AC 17
  t:equal(e.wounds(scene), { 0, 0, 5 + 2, 0 })
end)

test("he fights from the platform when he can", function(t)
  local scene = hall(t, { regdar = { 5, 7 } })
  t:equal(#e.bot_turn(scene, scene.palehorn, 1), 1)
  t:ok(game.within("platform", scene.palehorn))
end)

test("left alone after his rush, he goes back to it", function(t)
  local scene = hall(t, { regdar = { 5, 8 } })
  e.bot_turn(scene, scene.palehorn, 1)
  t:equal(game.within("platform", scene.palehorn), false)
  scene.regdar:put({ 6, 11 })
  e.bot_turn(scene, scene.palehorn)
  t:ok(game.within("platform", scene.palehorn))
end)

test("a blow is 1 worse for whoever stands on the platform, wherever it comes from", function(t)
  for _, case in ipairs({ { 6, 7, 0, 1 }, { 7, 6, 1, 0 }, { 5, 6, 1, 1 }, { 7, 8, 0, 0 } }) do
    local bulls_row, heros_row, to_hero, to_bull = unpack(case)
    local scene = hall(t, { palehorn = { 4, bulls_row }, regdar = { 4, heros_row } })
    t:equal(h.wound(scene, scene.palehorn, "attack", scene.regdar, 20, 3), 3 + 2 + to_hero)
    t:equal(h.wound(scene, scene.regdar, "attack", scene.palehorn, 20, 3), 3 + 2 + to_bull)
    t:equal(h.wound(scene, scene.regdar, "attack", scene.palehorn, 1), 0)
  end
end)

test("it adds to arrows and spells too", function(t)
  local scene = hall(t, { lanin = { 6, 8 } })
  h.wait_for(scene, scene.sniper)
  t:equal(h.wound(scene, scene.cam, "shoot", scene.palehorn, 20, 3), 3 + 1)
  scene:dice(2)
  scene.lanin:act("cast", scene.palehorn, game.def("magic-missile"))
  t:equal(scene.palehorn.hp, 28 - 4 - (2 + 1 + 1))
end)

test("the chests hold fixed treasure, with no lock or trap", function(t)
  local scene = won(t)
  t:equal(e.loot(scene, "third-chest", { 2, 1 }), { "guidance-scroll", "healing-potion" })
  t:equal(e.loot(scene, "fourth-chest", { 9, 1 }), { "flare-scroll", "magic-weapon" })
end)

test("a Search of 15 on his body finds 300 gold and the map", function(t)
  local scene = won(t)
  scene.cam:put({ 5, 4 })
  scene.lanin:put(scene.palehorn.at)
  e.try(scene, scene.lanin, "search", scene.palehorn, 11) -- Search +3
  t:equal(h.item(scene.lanin, "palehorns-map"), nil)
  e.each_gains(t, scene, "gold", 300 / 4, function()
    e.try(scene, scene.cam, "search", scene.palehorn, 11) -- Search +4
  end)
  t:ok(h.item(scene.cam, "palehorns-map"))
end)

test("he and the archer give 225 XP each", function(t)
  e.worth(t, hall(t), 225, "palehorn", "sniper")
end)

test("the party cannot move on until both have fallen", function(t)
  local scene = e.guardroom(t)
  scene.warrior:set_hp(0)
  scene.archer:set_hp(0)
  h.refused(t, scene.cam, "leave")
  scene = hall(t)
  scene.sniper:reveal() -- An archer that nobody has met keeps no fight going.
  scene.palehorn:set_hp(0)
  h.refused(t, scene.cam, "leave")
  scene.sniper:set_hp(0)
  scene.cam:act("leave")
  t:equal(game.outcome(), "victory")
end)

test("winning lifts a hero to 1,000 XP, and leaves one who has more alone", function(t)
  local scene = won(t)
  scene.cam:set("xp", 999)
  scene.lanin:set("xp", 1001)
  scene.cam:act("leave")
  t:equal({ scene.cam.stats.xp, scene.lanin.stats.xp }, { 1000, 1001 })
end)

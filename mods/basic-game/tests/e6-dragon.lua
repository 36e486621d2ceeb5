-- Tusenmaug, his two servants, and the end of the adventure.

local e = require("tests.encounters")
local h = require("tests.helpers")

---The heroes named are in the lair, which has had its warning. The dragon's body is { 17, 14 } to { 18, 15 }.
local function lair(t, squares)
  local scene = e.past_grimp(t)
  game.run({ { spring = "wail" } })
  e.place(scene, squares)
  return scene, scene.dragon
end

local function slain(t)
  local scene = lair(t, { cam = { 13, 11 } })
  e.worth(t, scene, (1350 + 150 + 100) / 4, "dragon", "orc", "archer")
  return scene
end

local IN_LINE = { regdar = { 15, 15 }, dothal = { 12, 15 }, cam = { 15, 11 } }

local function breathe(scene, target, ...)
  scene:dice(...)
  scene.dragon:act("power", target, game.def("lightning-breath"))
end

test("he has an orc and an archer with him", function(t)
  local scene = lair(t, { cam = { 13, 11 } })
  local sorts = {}
  for index, foe in ipairs(scene.cam:foes()) do
    sorts[index] = foe.is:gsub("^.*:", "")
  end
  t:equal(sorts, { "blue-dragon", "orc-mauler-e6", "goblin-archer-e6" })
end)

test("his breath deals 16 along a line, halved by Reflex 15, once", function(t)
  local scene, dragon = lair(t, IN_LINE)
  breathe(scene, scene.regdar, 14, 15) -- Reflex +1 and -1
  t:equal(e.wounds(scene), { 0, 0, 8, 16 })
  h.next_turn(scene)
  h.refused(t, dragon, "power", scene.cam, game.def("lightning-breath"))
end)

test("his bot breathes on heroes who line up", function(t)
  local scene, dragon = lair(t, { regdar = IN_LINE.regdar, dothal = IN_LINE.dothal })
  e.bot_turn(scene, dragon, 1, 1)
  t:equal(e.wounds(scene), { 0, 0, 16, 16 })
end)

test("standing still he bites for d12+2 and claws for d6+2, both at +8", function(t)
  local scene, dragon = lair(t, { regdar = { 19, 15 } })
  breathe(scene, scene.regdar, 20)
  scene.regdar:set_hp(20)
  local blows, trail = e.bot_turn(scene, dragon, 10, 9, 10, 6)
  t:equal({ #trail, #blows, blows[1].total, blows[2].total }, { 0, 2, 18, 18 })
  t:equal(scene.regdar.hp, 20 - (9 + 2) - (6 + 2))
end)

test("after a move he only bites", function(t)
  local scene, dragon = lair(t, { regdar = { 14, 15 } })
  breathe(scene, scene.regdar, 20)
  local blows, trail = e.bot_turn(scene, dragon, 1)
  t:equal({ #blows, #trail > 0 }, { 1, true })
end)

test("he does not fly, and a move takes him four squares", function(t)
  local _, dragon = lair(t, { cam = { 13, 11 } })
  t:equal(dragon.tags.flying, nil)
  t:ok(dragon:can("move", { 13, 14 }, nil, true))
  h.refused(t, dragon, "move", { 12, 14 })
end)

test("Daze and Cause Fear have a hold on his orc, and none on him", function(t)
  local scene, dragon = lair(t, { lanin = { 13, 15 } })
  for _, spell in ipairs({ "daze-scroll", "cause-fear-scroll" }) do
    local scroll = game.spawn(spell, scene.lanin)
    t:ok(scene.lanin:can("cast", scene.orc, scroll, true), spell)
    h.refused(t, scene.lanin, "cast", dragon, scroll)
  end
end)

test("the orc rushes in, and the archer shoots from a distance", function(t)
  local scene = lair(t, { cam = { 14, 10 } })
  e.bot_turn(scene, scene.archer, 20, 2)
  t:equal({ scene.cam.hp, scene.archer:touches(scene.cam) }, { 13 - 2, false })
  e.bot_turn(scene, scene.orc, 12, 6)
  t:equal({ scene.cam.hp, scene.orc:touches(scene.cam) }, { 13 - 2 - 7, true })
end)

test("his chest is plain, and holds two rolls and 600 gold", function(t)
  local scene = slain(t)
  e.two_rolls_and(t, scene, 600, function(...)
    e.ransack(scene, scene.cam, scene["dragons-chest"], { 20, 17 }, ...)
  end)
end)

test("the party may flee to town and rest, and he keeps his wounds", function(t)
  for exit, x in pairs({ ["way-in"] = 2, ["way-up"] = 14 }) do
    local scene, dragon = lair(t, { regdar = { 15, 15 } })
    dragon:set_hp(30)
    scene.regdar:set_hp(3)
    local y = scene[exit].at.y
    e.place(scene, { cam = { x, y }, lanin = { x, y + 1 }, dothal = { x, y + 2 } })
    h.refused(t, scene.cam, "retreat", scene[exit])
    scene.regdar:put({ x, y + 3 })
    scene.cam:act("retreat", scene[exit])
    t:equal({ scene.regdar.hp, dragon.hp, scene.wail.state }, { 20, 30, "sprung" })
    t:equal({ e.fighting(scene), game.outcome() }, { false })
  end
end)

test("his breath does not come back while the party is in town", function(t)
  local scene, dragon = lair(t, IN_LINE)
  local breath = game.def("lightning-breath")
  breathe(scene, scene.regdar, 20, 20)
  e.place(scene, { cam = { 2, 3 }, lanin = { 2, 4 }, dothal = { 2, 5 }, regdar = { 2, 6 } })
  scene.cam:act("retreat", scene["way-in"])
  e.place(scene, IN_LINE)
  t:equal(e.fighting(scene), true)
  h.refused(t, dragon, "power", scene.regdar, breath)
end)

test("his death wins it, gargoyle or no, and the council pays 500 gold each", function(t)
  h.refused(t, e.past_grimp(t).cam, "leave")
  local scene = slain(t)
  e.each_gains(t, scene, "gold", 500, function()
    scene.cam:act("leave")
  end)
  t:equal({ game.outcome(), game.thing("gargoyle") }, { "victory" })
end)

-- The three true runes, and who answers them.

local e = require("tests.encounters")
local h = require("tests.helpers")

local function summons(t, ...)
  e.tread(e.past_grimp(t).regdar, ...)
  return game.thing("gargoyle") ~= nil
end

test("a jump, a step and a jump bring the gargoyle, with nobody burnt", function(t)
  local scene = e.past_grimp(t, { regdar = { 15, 6 } })
  e.try(scene, scene.regdar, "jump", e.RUNES[1], 20)
  scene.regdar:act("move", e.RUNES[2])
  t:equal(game.thing("gargoyle"), nil)
  e.try(scene, scene.regdar, "jump", e.RUNES[3], 20)
  t:equal({ scene.gargoyle.is, scene.regdar.hp }, { "basic-game:gargoyle", 20 })
end)

test("no other order does", function(t)
  for _, order in ipairs({ { 1, 3, 2 }, { 2, 1, 3 }, { 2, 3, 1 }, { 3, 1, 2 }, { 3, 2, 1 } }) do
    t:equal(summons(t, unpack(order)), false, table.concat(order))
  end
end)

test("a rune trodden too early starts it over, and one already lit is ignored", function(t)
  t:equal(summons(t, 1, 3, 2, 3), false)
  t:equal(summons(t, 1, 3, 1, 2, 3), true)
  t:equal(summons(t, 1, 2, 1, 3), true)
end)

test("the heroes share their progress, and false runes do not spoil it", function(t)
  local scene = e.past_grimp(t)
  e.tread(scene.cam, 1)
  e.tread(scene.lanin, 2)
  scene.regdar:put({ 18, 3 })
  e.tread(scene.regdar, 3)
  t:ok(game.thing("gargoyle"))
end)

test("each true rune brightens the portal, in any order, and a false one does not", function(t)
  local scene = e.past_grimp(t)
  for _, number in ipairs({ 3, 2, 1, 3 }) do
    e.tread(scene.regdar, number)
    t:ok(h.told(scene, "brighter"), "rune " .. number)
  end
  scene.regdar:put({ 18, 3 })
  t:equal(h.told(scene, "brighter"), false)
end)

test("whatever the heroes answer, it fights", function(t)
  for answer = 1, 4 do
    local scene = e.past_grimp(t)
    scene:answer(answer, answer, answer, answer)
    e.tread(scene.regdar, 1, 2, 3)
    t:ok(scene.gargoyle:is_foe(scene.regdar) and e.fighting(scene))
    t:ok(h.item(scene.gargoyle, "gold-key"))
  end
end)

test("it comes once", function(t)
  local scene = e.summoned(t)
  scene.gargoyle:set_hp(0)
  e.tread(scene.regdar, 1, 2, 3)
  t:equal(e.fighting(scene), false)
end)

test("no hero can enter the portal", function(t)
  local scene = e.past_grimp(t, { cam = { 20, 4 } })
  h.refused(t, scene.cam, "move", scene.portal.at)
end)

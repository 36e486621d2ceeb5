-- The set pieces of the three dungeons.

local h = require("tests.helpers")

test("no dungeon opens with a fight", function(t)
  for _, dungeon in ipairs({ "delve-1", "delve-2", "delve-3" }) do
    t:equal(t:scene({ dungeon = dungeon }):require("core").fighting(), false, dungeon)
  end
end)

local function ring(scene, ...)
  for _, bell in ipairs({ ... }) do
    scene.bruna:put(scene[bell].at + game.square(-1, 0))
    scene.bruna:act("examine", scene[bell])
  end
end

test("soup, cheese and pudding call Mister Whiskers", function(t)
  local scene = t:scene({ dungeon = "delve-2" })
  ring(scene, "soup-bell", "cheese-bell")
  t:equal(scene.whiskers, nil)
  ring(scene, "pudding-bell")
  t:equal({ scene.whiskers.standing, scene["rat-hole"].stats.open }, { true, true })
end)

test("pudding first calls only a waiter", function(t)
  local scene = t:scene({ dungeon = "delve-2" })
  local before = #game.things("monster")
  ring(scene, "pudding-bell")
  t:equal({ #game.things("monster") - before, scene.whiskers == nil }, { 1, true })
end)

test("a squad that cannot jump gets the bridge down with a rope", function(t)
  local scene = t:scene({ dungeon = "delve-3" })
  h.give(scene.bruna, "rope")
  scene.bruna:put({ 19, 4 })
  scene:answer(1)
  scene.bruna:act("examine", scene.post)
  t:equal({ game.terrain({ 22, 3 }).name, game.terrain({ 22, 2 }).name }, { "Bridge", "Chasm" })
end)

test("Scorch gives up below 10 hit points", function(t)
  local scene = t:scene({ dungeon = "delve-3" })
  for _, candle in ipairs({ { 18, 13 }, { 18, 17 }, { 15, 15 } }) do
    scene.bruna:put(candle)
  end
  game.damage({ target = scene.scorch, amount = scene.scorch.hp - 10 })
  t:equal(scene.scorch.side, "monsters")
  game.damage({ target = scene.scorch, amount = 1 })
  t:equal(scene.scorch.side, "neutral")
end)

test("a blow that takes Scorch from 10 to 0 still leaves him able to come to the feast", function(t)
  local scene = t:scene({ dungeon = "delve-3" })
  for _, candle in ipairs({ { 18, 13 }, { 18, 17 }, { 15, 15 } }) do
    scene.bruna:put(candle)
  end
  scene.scorch:set_hp(10)
  game.damage({ target = scene.scorch, amount = 10 })
  local story
  for _, event in ipairs(scene:events()) do
    story = event.kind == "story" and event.text or story
  end
  t:ok(story:find("opens one eye", 1, true))
end)

test("with no rope and no Explorer above d4, a bot takes the long way round", function(t)
  local scene = t:scene({ dungeon = "delve-3" })
  scene.bruna:put({ 19, 4 })
  scene.bruna:act("examine", scene.post)
  t:equal(game.terrain({ 22, 3 }).name, "Chasm")
  for _, hero in ipairs(game.things("hero")) do
    hero:set("explorer", "d4")
  end
  scene.bruna:act("examine", scene.post)
  t:equal(game.terrain({ 22, 3 }).name, "Bridge")
end)

-- The Drowned Bell: its puzzle, its choice, its bell and its endings.

local function chapel(t)
  local scene = t:scene({ dungeon = "the-drowned-bell" })
  local hero = scene:require("core").heroes()[1]
  for _, id in ipairs({ "corley", "thief-1", "thief-2", "thief-3", "mourner", "treble", "tenor", "verger" }) do
    scene[id]:remove()
  end
  return scene, hero
end

---Whether anything since the last look has these words in it.
local function said(scene, words)
  for _, event in ipairs(scene:events()) do
    if (event.text or ""):find(words, 1, true) then
      return true
    end
  end
  return false
end

local BESIDE = { fly = { 12, 13 }, frog = { 12, 13 }, heron = { 12, 11 } }

local function turn(scene, hero, ...)
  for _, wheel in ipairs({ ... }) do
    hero:put(BESIDE[wheel])
    hero:act("examine", scene[wheel .. "-wheel"])
  end
end

local function tell_hester(scene, hero, option)
  hero:put({ 21, 4 })
  scene:answer(option)
  hero:act("talk", scene.hester)
end

local function climb(scene, hero)
  turn(scene, hero, "fly", "frog", "heron")
  hero:put({ 10, 12 })
  hero:act("open", scene["tower-door"])
end

local function silence(scene, hero)
  hero:put({ 3, 13 })
  hero:act("examine", scene.bell)
end

test("the wheels drain the tower when each is turned after its supper", function(t)
  local scene, hero = chapel(t)
  turn(scene, hero, "fly", "heron")
  t:ok(said(scene, "spin back"))
  turn(scene, hero, "fly", "frog")
  t:ok(scene["tower-door"].stats.sealed)
  turn(scene, hero, "heron")
  t:ok(not scene["tower-door"].stats.sealed)
end)

test("getting through the crypt is worth level 2", function(t)
  local scene, hero = chapel(t)
  hero:put({ 15, 12 })
  hero:act("open", scene["sluice-door"])
  game.end_round()
  t:equal({ hero.stats.xp, hero.stats.level }, { 300, 2 })
end)

test("the bell raises a ringer on its second stroke", function(t)
  local scene, hero = chapel(t)
  climb(scene, hero)
  t:ok(said(scene, "The bell tolls"))
  t:equal(game.thing("third"), nil)
  game.end_round()
  t:ok(game.thing("third"))
end)

test("in the fight the clapper takes a roll, and its silence ends the ringers and the tolling", function(t)
  local scene, hero = chapel(t)
  climb(scene, hero)
  scene:dice(2)
  silence(scene, hero)
  t:ok(scene.second.at)
  scene:dice(18)
  silence(scene, hero)
  t:equal(scene.second.at, nil)
  t:ok(scene.sexton.tags["loses-turn"])
  scene:events()
  game.end_round()
  t:ok(not said(scene, "The bell tolls"))
end)

test("with the muffle it takes none", function(t)
  local scene, hero = chapel(t)
  hero:put({ 19, 13 })
  hero:act("examine", scene["founders-tomb"])
  climb(scene, hero)
  scene:dice(1)
  silence(scene, hero)
  t:equal(scene.second.at, nil)
end)

test("if Hester is sent home, the Sexton fights to the end, and she speaks up", function(t)
  local scene, hero = chapel(t)
  tell_hester(scene, hero, 1)
  climb(scene, hero)
  game.damage({ target = scene.sexton, amount = scene.sexton.hp - 1 })
  t:ok(scene.sexton.standing)
  scene.sexton:set_hp(0)
  scene.second:set_hp(0)
  t:fails(function()
    hero:act("leave")
  end, "must be silenced")
  silence(scene, hero)
  hero:act("leave")
  t:ok(said(scene, "six graves"))
  t:equal(game.outcome(), "victory")
end)

test("if she answers him, they go together once he is half beaten", function(t)
  local scene, hero = chapel(t)
  tell_hester(scene, hero, 2)
  climb(scene, hero)
  game.damage({ target = scene.sexton, amount = math.ceil(scene.sexton.hp / 2) })
  t:equal(scene.sexton.at, nil)
  silence(scene, hero)
  hero:act("leave")
  t:ok(said(scene, "does not ask twice"))
  t:equal(game.outcome(), "victory")
end)

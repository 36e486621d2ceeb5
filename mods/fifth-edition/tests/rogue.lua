-- The rogue, at levels 1 to 5. She has Dexterity 17, and 19 from level 4.

local h = require("tests.helpers")

local function begin(t, map, level, more)
  local scene = h.scene(t, map, { A = { is = "rogue-" .. level } }, more)
  h.start(scene, scene.A)
  return scene, scene.A
end

test("her hit points are 8 and then 5 a level, with Constitution", function(t)
  for level = 1, 5 do
    t:equal(select(2, begin(t, "A", level)).max_hp, 10 + 7 * (level - 1))
  end
end)

test("Expertise doubles her proficiency with thieves' tools", function(t)
  local _, hero = begin(t, "A", 1)
  t:near(h.chance(hero, "pick-lock", 15), (6 + 3 + 4) / 20)
  t:near(h.chance(hero, "stealth", 15), (6 + 3 + 2) / 20)
end)

test("Sneak Attack has a die for every two levels, once a turn", function(t)
  for level, dice in ipairs({ 1, 1, 2, 2, 3 }) do
    local scene, hero = begin(t, "ADH", level)
    local dex = level < 4 and 3 or 4
    t:equal(h.strike(scene, hero, scene.D, "Rapier", 15, 4, table.unpack({ 5, 5, 5 }, 1, dice)), 4 + dex + 5 * dice)
    t:equal(h.strike(scene, hero, scene.D, "Rapier", 15, 4), 4 + dex)
  end
end)

test("from level 2, Cunning Action lets her Dash and still act", function(t)
  for level, stride in ipairs({ 5, 10 }) do
    local scene, hero = begin(t, "A.D", level)
    t:equal(scene:require("core").stride(hero), stride)
  end
end)

test("from level 3, Fast Hands picks a lock as a bonus action", function(t)
  for level = 2, 3 do
    local scene = h.scene(t, "XAD", { A = { is = "rogue-" .. level }, X = { lock = { pick = 15 } } })
    h.start(scene, scene.A)
    scene:dice(2)
    scene:choose("pick-lock", scene.X)
    t:equal((scene.A:can("attack", scene.D, h.item(scene.A, "Rapier"))), level == 3)
  end
end)

test("at level 5, Uncanny Dodge halves one blow between her turns", function(t)
  local scene, hero = begin(t, "AO", 5)
  t:equal(h.strike(scene, scene.O, hero, "Greataxe", 15, 8), 5)
  t:equal(h.strike(scene, scene.O, hero, "Greataxe", 15, 8), 11)
  scene, hero = begin(t, "AO", 4)
  t:equal(h.strike(scene, scene.O, hero, "Greataxe", 15, 8), 11)
end)

test("it is no use against an attacker whom she cannot see", function(t)
  local scene, hero = begin(t, "AO", 5)
  h.inflict(hero, { condition = "blinded" })
  t:equal(h.strike(scene, scene.O, hero, "Greataxe", 15, 15, 8), 11)
end)

test("a halfling rolls a 1 again", function(t)
  local scene, hero = begin(t, "AD", 1)
  t:equal(h.strike(scene, hero, scene.D, "Rapier", 1, 15, 4), 4 + 3)
end)

test("a bot goes for the foe that a friend is next to", function(t)
  local scene = begin(t, "E.....\n..A...\n....DH", 3)
  scene:dice(15)
  h.bot_turn(scene)
  t:ok(h.count(scene, "Dummy takes") > 0)
  t:equal(scene.E.hp, 100)
end)

test("the log says why a halfling rolls twice", function(t)
  local scene = h.scene(t, "AD", { A = { is = "rogue-1" } })
  scene:events()
  h.strike(scene, scene.A, scene.D, "Rapier", 1, 2)
  t:equal(h.count(scene, "Tansy Quill is lucky, and rolls that 1 again"), 1)
  scene:dice(1, 15)
  local search = scene:require("core").test(scene.A, "search", 15, nil, nil, { secret = true })
  t:equal({ search.success, h.count(scene, "is lucky") }, { true, 0 }, "but not of a roll made unseen")
end)

-- The fighter, at levels 1 to 5. She has Strength 16 and Constitution 15, a longsword, chain mail and a shield.

local h = require("tests.helpers")

local function duel(t, level, fields)
  local cast = table.clone(fields or {})
  cast.is = "fighter-" .. level
  local scene = h.scene(t, "AD", { A = cast })
  h.start(scene, scene.A, scene.D)
  return scene, scene.A
end

test("her hit points are 10 and then 6 a level, with Constitution, and Defense adds 1 to her armour", function(t)
  for level = 1, 5 do
    local scene, hero = duel(t, level)
    t:equal({ hero.max_hp, hero.stats.hit_dice }, { 12 + 8 * (level - 1), level .. "d10" })
    t:equal(scene:require("fifth-edition").armour_class(hero), 16 + 2 + 1)
  end
end)

test("she is proficient in Strength and Constitution saves", function(t)
  local _, hero = duel(t, 1)
  t:near(h.chance(hero, "str", 15, "save"), 11 / 20)
  t:near(h.chance(hero, "con", 15, "save"), 10 / 20)
  t:near(h.chance(hero, "dex", 15, "save"), 8 / 20)
end)

test("Second Wind is a bonus action for d10 and her level, once between rests", function(t)
  local scene, hero = duel(t, 3)
  hero:set_hp(5)
  scene:dice(6)
  scene:choose("second-wind")
  t:equal(hero.hp, 5 + 6 + 3)
  t:ok(hero:can("attack", scene.D, h.item(hero, "Longsword")))
  t:equal((hero:can("second-wind", nil, nil, true)), false)
  scene:answer("no")
  game.run({ "short-rest" })
  t:ok(hero:can("second-wind", nil, nil, true))
end)

test("Action Surge comes at level 2, and gives one more action", function(t)
  local scene, hero = duel(t, 2)
  local sword = h.item(hero, "Longsword")
  scene:choose("attack", scene.D, sword)
  t:equal((hero:can("attack", scene.D, sword)), false)
  scene:choose("action-surge")
  scene:choose("attack", scene.D, sword)
  t:equal({ (hero:can("attack", scene.D, sword)), (hero:can("action-surge")) }, { false, false })
  t:equal(select(2, duel(t, 1)).tags["action-surge"], nil)
end)

test("from level 3 a natural 19 is a critical hit", function(t)
  local scene, hero = duel(t, 2)
  t:equal(h.strike(scene, hero, scene.D, "Longsword", 19, 4), 4 + 3)
  scene, hero = duel(t, 3)
  t:equal(h.strike(scene, hero, scene.D, "Longsword", 19, 4, 5), 4 + 5 + 3)
  t:equal(h.strike(scene, hero, scene.D, "Longsword", 18, 4), 4 + 3)
end)

test("at level 5 she has +7 to hit and two attacks, or four with Action Surge", function(t)
  local scene, hero = duel(t, 5)
  local sword = h.item(hero, "Longsword")
  t:near(h.odds(hero, scene.D), 18 / 20)
  for _, action in ipairs({ "attack", "attack", "action-surge", "attack", "attack" }) do
    scene:choose(action, action == "attack" and scene.D or nil, action == "attack" and sword or nil)
  end
  t:equal((hero:can("attack", scene.D, sword)), false)
end)

local function with_style(t, style, inventory)
  return duel(t, 1, { traits = { ["fighting-style"] = style }, inventory = inventory })
end

test("Dueling adds 2 to a weapon in one hand", function(t)
  local scene, hero = with_style(t, "dueling", { "longsword", "shield" })
  t:equal(h.strike(scene, hero, scene.D, "Longsword", 15, 4), 4 + 3 + 2)
  scene, hero = with_style(t, "dueling", { "greataxe" })
  t:equal(h.strike(scene, hero, scene.D, "Greataxe", 15, 4), 4 + 3)
end)

test("Archery adds 2 to hit with a bow", function(t)
  local scene = h.scene(t, "A..D", {
    A = { is = "fighter-1", traits = { ["fighting-style"] = "archery" }, inventory = { "longbow" } },
  })
  t:near(h.odds(scene.A, scene.D, "Longbow", "ranged"), (11 + 2 + 2 + 2) / 20)
end)

test("Great Weapon Fighting rolls a 1 or a 2 again, once", function(t)
  local scene, hero = with_style(t, "great-weapon-fighting", { "greatsword" })
  t:equal(h.strike(scene, hero, scene.D, "Greatsword", 15, 2, 3, 6), 6 + 3 + 3)
  t:equal(h.strike(scene, hero, scene.D, "Greatsword", 15, 2, 3, 1), 1 + 3 + 3)
end)

test("Two-Weapon Fighting adds her modifier to the second blow", function(t)
  local scene, hero = with_style(t, "two-weapon-fighting", { "handaxe", "handaxe" })
  scene:dice(15, 2, 15, 4)
  scene:choose("attack", scene.D, hero.inventory[1])
  scene:choose("bonus-attack", scene.D, hero.inventory[2])
  t:equal(scene.D.hp, 100 - 5 - 7)
end)

test("a bot in a hard fight uses both Second Wind and Action Surge", function(t)
  local scene = h.scene(t, "AB.\n...", { A = { is = "fighter-3" } })
  h.start(scene, scene.A, scene.B)
  scene.A:set_hp(10)
  h.bot_turn(scene)
  t:equal({ scene.A.stats.second_wind_spent, scene.A.stats.action_surge_spent }, { 1, 1 })
end)

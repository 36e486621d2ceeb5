-- The cleric, at levels 1 to 5. He has Wisdom 16, and so a spell save DC of 13 at first.

local h = require("tests.helpers")

local function begin(t, map, level, changes)
  local cast = table.clone(changes or {})
  cast.A = { is = "cleric-" .. level }
  local scene = h.scene(t, map, cast)
  h.start(scene, scene.A)
  return scene, scene.A
end

test("his hit points, slots and save DC go by his level", function(t)
  local slots, dcs = { { 2 }, { 3 }, { 4, 2 }, { 4, 3 }, { 4, 3, 2 } }, { 13, 13, 13, 14, 15 }
  for level = 1, 5 do
    local scene, hero = begin(t, "A", level)
    t:equal({ hero.max_hp, hero.stats.spell_slots }, { 8 + 5 * (level - 1) + 3 * level, slots[level] })
    t:equal(scene:require("fifth-edition").spell_dc(hero), dcs[level])
  end
end)

test("he prepares his level and Wisdom in spells, besides those of his domain", function(t)
  local domain = { "bless", "cure-wounds", "lesser-restoration", "spiritual-weapon", "revivify" }
  for level, allowed in ipairs({ 4, 5, 6, 8, 9 }) do
    local count = 0
    for _, known in ipairs(select(2, begin(t, "A", level)).stats.spells) do
      local is_free = known.spell.stats.slot_level == 0 or table.find(domain, known.spell.id:match(":(.*)"))
      count = count + (is_free and 0 or 1)
    end
    t:equal(count, allowed)
  end
end)

test("Disciple of Life adds 2 and the spell's level to healing", function(t)
  local scene, hero = begin(t, "AH", 1)
  scene.H:set_hp(1)
  scene:dice(5)
  scene:choose("cast", scene.H, game.def("cure-wounds"))
  t:equal({ scene.H.hp, hero.hp }, { 1 + 5 + 3 + 2 + 1, 11 })
end)

test("Turn Undead takes those within 30 feet who fail a Wisdom save, and no others", function(t)
  local scene, hero = begin(t, "A.G..DEZ", 2)
  scene:dice(12, 13)
  scene:choose("turn-undead")
  t:equal({ scene.D.tags.turned, scene.E.tags.turned, scene.G.tags.turned, scene.Z.tags.turned }, { true })
  t:equal((hero:can("turn-undead", nil, nil, true)), false)
  t:equal(scene:require("core").can_react(scene.D), false)
end)

test("the turned Dash away, until they are hurt", function(t)
  local scene, hero = begin(t, "A.D...............", 2)
  scene:dice(1)
  scene:choose("turn-undead")
  h.wait_for(scene, hero)
  t:equal(scene.D.at, { 2 + 12, 0 })
  h.hurt(scene.D, 1)
  t:equal(scene.D.tags.turned, nil)
end)

test("one that is cornered Dodges, and after a minute it fights again", function(t)
  local scene, hero = begin(t, "A.D", 2)
  scene:dice(1)
  scene:choose("turn-undead")
  for _ = 1, 9 do
    h.wait_for(scene, hero)
  end
  t:equal({ scene.D.tags.turned, scene.D.tags.dodging }, { true, true })
  h.wait_for(scene, hero)
  t:equal(scene.D.tags.turned, nil)
end)

test("at level 5 it destroys undead of challenge 1/2 or less", function(t)
  local scene = begin(t, "A.DEZ", 5, { D = { challenge = "1/2" }, E = { challenge = 1 } })
  scene:dice(1, 1, 1)
  scene:choose("turn-undead")
  t:equal({ scene.D.standing, scene.Z.standing, scene.E.standing, scene.E.tags.turned }, { false, false, true, true })
end)

test("Preserve Life shares five points a level, and brings nobody above half", function(t)
  local scene, hero = begin(t, "AHF.D", 3)
  scene.H:set_hp(10)
  scene.F:set_hp(0)
  scene:answer(3)
  scene:choose("preserve-life")
  t:equal({ scene.H.hp, scene.F.hp }, { 13, 12 })
  t:equal((hero:can("turn-undead", nil, nil, true)), false)
  scene:answer("no", "no")
  game.run({ "short-rest" })
  hero:act("preserve-life")
  t:equal({ scene.H.hp, scene.F.hp }, { 14, 14 })
end)

test("there is no Channel Divinity at level 1", function(t)
  local _, hero = begin(t, "A.D", 1)
  t:equal((hero:can("turn-undead")), false)
end)

test("a bot destroys a crowd of lesser undead", function(t)
  local scene, hero = begin(t, "......ZZ....\n..A...ZZ....\n......ZZ....", 5)
  h.bot_turn(scene)
  t:ok(hero.stats.divinity_spent)
end)

test("Preserve Life does nothing for one under Chill Touch", function(t)
  local scene = begin(t, "AHF.D", 3)
  scene.H:set_hp(10)
  scene.F:set_hp(10)
  scene.H:apply("fifth-edition:unhealing")
  scene:choose("preserve-life")
  t:equal({ scene.H.hp, scene.F.hp }, { 10, 14 })
end)

test("a wound ends turning even if Undead Fortitude leaves the hit points as they were", function(t)
  local scene = begin(t, "A.Z", 2)
  scene.Z:set_hp(1)
  scene:dice(1)
  scene:choose("turn-undead")
  t:ok(scene.Z.tags.turned)
  scene:dice(20)
  h.hurt(scene.Z, 3)
  t:equal({ scene.Z.hp, scene.Z.tags.turned }, { 1 })
end)

-- A hero of any class and level, from the figures on a paper sheet.

local h = require("tests.helpers")

local function sheet(t, fields)
  fields.is = "adventurer"
  local scene = h.scene(t, "AD", { A = fields })
  return scene, scene.A
end

local function recruit(t, ...)
  local scene = h.scene(t, "H..")
  scene:answer(...)
  return scene, scene:require("fifth-edition.classes.recruiting").recruit({ 2, 0 })
end

test("a sheet's figures are played as they stand", function(t)
  local scene, hero = sheet(t, {
    class = "Paladin",
    level = 9,
    hp = 76,
    ac = 20,
    scores = { str = 18, con = 14, cha = 16 },
    saves = { wis = 7 },
    skills = { athletics = 8 },
    attacks = { longsword = { to_hit = 3, damage = { slashing = "1d8+7" } } },
  })
  local five = scene:require("fifth-edition")
  t:equal({ hero.max_hp, five.armour_class(hero), five.spell_dc(hero) }, { 76, 20, 8 + 4 + 3 })
  t:near(h.odds(hero, scene.D), 14 / 20)
  t:equal(h.strike(scene, hero, scene.D, "Longsword", 15, 4), 11)
  t:near(h.chance(hero, "wis", 15, "save"), 13 / 20)
  t:near(h.chance(hero, "cha", 15, "save"), 13 / 20)
  t:near(h.chance(hero, "athletics", 15), 14 / 20)
  local stats = hero.stats
  t:equal({ stats.hit_dice, stats.spell_slots, stats.attacks_per_action }, { "9d10", { 4, 3, 2 }, 2 })
  t:equal(stats.unplayed, { "Paladin features" })
end)

test("every class has its slots at every level", function(t)
  local rows = {
    { "wizard", 20, { 4, 3, 3, 3, 3, 2, 2, 1, 1 } },
    { "druid", 11, { 4, 3, 3, 3, 2, 1 } },
    { "ranger", 1 },
    { "ranger", 3, { 3 } },
    { "warlock", 1, { 1 } },
    { "warlock", 5, { 0, 0, 2 } },
    { "warlock", 17, { 0, 0, 0, 0, 4 } },
    { "tinker", 7 },
  }
  for _, row in ipairs(rows) do
    t:equal(select(2, sheet(t, { class = row[1], level = row[2] })).stats.spell_slots, row[3])
  end
end)

test("one of the four classes has its features, but not another subclass's or those that it turns down", function(t)
  local _, hero = sheet(t, { class = "rogue", subclass = "Assassin", level = 11, traits = { evasion = false } })
  local tags = hero.tags
  t:equal(hero.stats.traits["sneak-attack"], "6d6")
  t:equal({ tags["uncanny-dodge"], tags["fast-hands"], tags.evasion }, { true })
  t:equal(#hero.stats.unplayed, 2)
end)

test("a ready-made hero is recruited at any level to 5", function(t)
  local _, hero = recruit(t, "cleric", 4, "=Brother Oak")
  t:equal({ hero.name, hero.max_hp, hero.stats.xp }, { "Brother Oak", 35, 2700 })
end)

test("a sheet is typed in, and what cannot be read is asked again", function(t)
  -- stylua: ignore
  local scene, hero = recruit(t,
    "sheet", "=Wren", "barbarian", 7, "=18 14 16", "=18, 14, 16, 8, 12, 10", "=lots", "=75", "=15", "=40", "no",
    "athletics", "done", "=Axe", "=Great axe +7 1d12+4 slashing", "=Javelin +7 1d6 + 4 pie 30/120 reach 5", "done"
  )
  local stats = hero.stats
  t:equal({ hero.name, hero.max_hp, stats.ac, stats.speed, stats.scores.con }, { "Wren", 75, 15, 8, 16 })
  t:near(h.chance(hero, "athletics", 15), 13 / 20)
  t:equal(h.item(hero, "Javelin").stats.range, 24)
  t:equal(h.strike(scene, hero, scene.H, "Great axe", 15, 6), 10)
end)

test("a caster picks its spells", function(t)
  -- stylua: ignore
  local _, hero = recruit(t,
    "sheet", "=Ash", "wizard", 6, "=8 14 14 18 12 10", "38", "12", "30", "yes", "Evocation", "done", "done",
    "fifth-edition:fireball", "done"
  )
  t:equal({ hero.stats.spells[1].spell.name, hero.tags["sculpt-spells"] }, { "Fireball", true })
end)

test("a class that the rules lack is asked for its saves", function(t)
  -- stylua: ignore
  local _, hero = recruit(t,
    "sheet", "=Cog", "=Tinker", 5, "=10 10 10 10 10 10", "=30", "=14", "30", "no", "con", "done", "done", "done"
  )
  t:near(h.chance(hero, "con", 15, "save"), 9 / 20)
end)

test("an attack that makes no sense is not read", function(t)
  local read = h.scene(t, "H"):require("fifth-edition.classes.sheet-text").attack
  local wrong = { "", "+5 1d8 fire", "Axe +5 1d8", "Axe +5 0d8 fire", "Axe +5 1d0 fire", "Axe +5 1d8+ fire" }
  for _, text in ipairs({ "Axe +5 1d8 jam", "Bow +5 1d8 fire 600/150", "Axe +5 1d8 fire 2d6", table.unpack(wrong) }) do
    t:equal(read(text), nil, text)
  end
  t:equal(
    read("Sword +1, +8, d8+5 Slashing magic"),
    { name = "Sword +1", to_hit = 8, damage = { slashing = "d8+5" }, tags = { "magic" } }
  )
end)

test("Destroy Undead grows at levels 8, 11, 14 and 17", function(t)
  for level, challenge in pairs({ [7] = 0.5, [8] = 1, [10] = 1, [11] = 2, [14] = 3, [17] = 4, [20] = 4 }) do
    t:equal(select(2, sheet(t, { class = "cleric", level = level })).stats.traits["destroy-undead"], challenge)
  end
end)

test("a cleric channels twice between rests from level 6, and three times from 18", function(t)
  for level, uses in pairs({ [5] = 1, [6] = 2, [17] = 2, [18] = 3 }) do
    local _, hero = sheet(t, { class = "cleric", level = level, hp = 100 })
    for _ = 1, uses do
      hero:set_hp(1)
      hero:act("preserve-life")
    end
    hero:set_hp(1)
    t:equal({ hero:can("preserve-life", nil, nil, true) }, { false, "Spent until the next rest" })
  end
end)

test("a fighter of level 17 surges twice between rests, but not in one turn", function(t)
  local scene, hero = sheet(t, { class = "fighter", level = 17 })
  h.start(scene, hero, scene.D)
  for _, may_surge in ipairs({ true, true, false }) do
    scene:choose("dodge")
    t:equal((hero:can("action-surge")), may_surge)
    if may_surge then
      scene:choose("action-surge")
      scene:choose("disengage")
      t:equal((hero:can("action-surge")), false)
    end
    h.wait_for(scene, hero)
  end
end)

test("a new hero is asked for a face last", function(t)
  local _, hero = recruit(t, "cleric", 1, "=Oak", "core:face-red-beard", "core:hero-green")
  t:equal(hero.stats.art, game.def("core:face-red-beard").stats.art)
end)

-- Experience by challenge, and going up a level.

local h = require("tests.helpers")

test("a monster's challenge gives its worth", function(t)
  local scene = h.scene(t, "H.")
  local worths =
    { { 0, 10 }, { "1/8", 25 }, { 0.25, 50 }, { "1/2", 100 }, { 1, 200 }, { 5, 1800 }, { 17, 18000 }, { 30, 155000 } }
  for _, row in ipairs(worths) do
    local monster = game.spawn({ is = "zombie", challenge = row[1] }, { 1, 0 })
    t:equal(monster.stats.worth, row[2])
    monster:remove()
  end
  t:equal(scene.H.stats.xp, 0)
end)

test("so it does at the challenges that no monster of the document has", function(t)
  local challenge = h.scene(t, "H"):require("fifth-edition.rules.challenge")
  for rating, xp in pairs({ [18] = 20000, [25] = 75000, [26] = 90000, [27] = 105000, [28] = 120000, [29] = 135000 }) do
    t:equal(challenge.experience(rating), xp)
  end
end)

test("the heroes share it, and a `worth` of its own comes first", function(t)
  local scene = h.scene(t, "HFOG", { G = { worth = 8 } })
  scene.O:set_hp(0)
  scene.G:set_hp(0)
  t:equal({ scene.H.stats.xp, scene.F.stats.xp }, { 54, 54 })
end)

local function earn(scene, xp)
  game.run({ { reward = { xp = xp } } })
  scene:end_turn()
end

test("the levels come at 300, 900, 2,700 and 6,500, and stop at 5", function(t)
  local scene = h.scene(t, "A", { A = { is = "fighter-1" } })
  for level, xp in ipairs({ 300, 900, 2700, 6500 }) do
    earn(scene, xp - 1 - scene.A.stats.xp)
    t:equal(scene.A.stats.level, level)
    earn(scene, 1)
    t:equal(scene.A.stats.level, level + 1)
  end
  earn(scene, 100000)
  t:equal(scene.A.stats.level, 5)
end)

local function figures(hero)
  local stats, spells = hero.stats, {}
  for _, known in ipairs(stats.spells or {}) do
    spells[known.spell.id] = true
  end
  return {
    { hero.hp, hero.max_hp, stats.description, stats.hit_dice, stats.attacks_per_action },
    { stats.scores, stats.traits, spells, stats.spell_slots },
    { hero.tags["cunning-action"], hero.tags["bonus-dash"], hero.tags["action-surge"], hero.tags["sculpt-spells"] },
  }
end

test("a ready-made hero grows into the next of its line", function(t)
  for _, class in ipairs({ "fighter", "cleric", "rogue", "wizard" }) do
    for level, xp in ipairs({ 300, 900, 2700, 6500 }) do
      local scene = h.scene(t, "A", { A = { is = class .. "-1" } })
      earn(scene, xp)
      t:equal(figures(scene.A), figures(h.scene(t, "A", { A = { is = class .. "-" .. level + 1 } }).A))
    end
  end
end)

test("it waits for the end of the fight, and wounds are kept", function(t)
  local scene = h.scene(t, "A.OG", { A = { is = "fighter-1" }, O = { worth = 300 } })
  h.start(scene, scene.A)
  scene.A:set_hp(5)
  scene.O:set_hp(0)
  h.wait_for(scene, scene.A)
  t:equal(scene.A.stats.level, 1)
  scene.G:set_hp(0)
  t:equal({ scene.A.stats.level, scene.A.hp, scene.A.max_hp }, { 2, 13, 20 })
end)

test("at level 4 the player places two points, and Constitution counts for every level", function(t)
  local scene = h.scene(t, "A", { A = { is = "fighter-3" } })
  scene:answer("con", "wis")
  earn(scene, 1800)
  t:equal({ scene.A.stats.scores.con, scene.A.stats.scores.wis, scene.A.max_hp }, { 16, 14, 10 + 3 * 6 + 4 * 3 })
end)

test("a hero of one's own goes up too, if its class is one of the four", function(t)
  local scene = h.scene(t, "AC", {
    A = { is = "adventurer", class = "Wizard", level = 4, hp = 20, spells = { "sleep" } },
    C = { is = "adventurer", class = "bard", level = 4, hp = 20 },
  })
  earn(scene, 6500)
  scene:end_turn()
  local stats = scene.A.stats
  t:equal({ stats.level, scene.A.max_hp, stats.spell_slots, #stats.spells }, { 5, 24, { 4, 3, 2 }, 3 })
  t:equal(scene.C.stats.level, 4)
end)

test("a milestone passes over the dead, and takes nothing away", function(t)
  local scene = h.scene(t, "HFA", { A = { is = "fighter-3" } })
  h.hurt(scene.F, 56)
  scene:events()
  game.run({ { milestone = 2 } })
  t:equal({ scene.H.stats.xp, scene.F.stats.xp, scene.A.stats.xp, h.count(scene, "XP") }, { 300, 0, 900, 1 })
end)

test("the dying have a share, and the dead have none", function(t)
  local scene = h.scene(t, "HFHOG")
  h.hurt(scene.F, 56)
  h.hurt(scene.H2, 28)
  scene.O:set_hp(0)
  game.run({ { reward = { xp = 5, gold = 7 } } })
  t:equal({ scene.H.stats.xp, scene.H2.stats.xp, scene.F.stats.xp, scene.F.stats.gold }, { 55, 55, 0, 0 })
end)

-- Second level: what it takes, and the figures of the four new sheets.

local a = require("tests.advanced")
local h = require("tests.helpers")

-- `hp` is the total with a 1 on the hit die. Saves are Fortitude, Reflex and Will.
local SHEETS = {
  regdar = {
    die = 10,
    hp = 12 + 1 + 2,
    saves = { 5, 1, -1 },
    attack = 4,
    damage = 2,
    ac = 17,
    speed = 4,
    initiative = 1,
  },
  cam = { die = 6, hp = 9 + 1, saves = { 0, 6, 1 }, attack = 1, damage = 0, ac = 16, speed = 6, initiative = 3 },
  lanin = { die = 4, hp = 7 + 1, saves = { 0, 4, 4 }, attack = 0, damage = -1, ac = 15, speed = 6, initiative = 4 },
  dothal = {
    die = 8,
    hp = 11 + 1 + 3,
    saves = { 8, -1, 5 },
    attack = 2,
    damage = 1,
    ac = 15,
    speed = 4,
    initiative = -1,
  },
}

---Brings an orc next to the hero, and lets the first round go by.
local function sparring_partner(scene)
  scene.game.set_terrain({ 2, 0 }, "floor")
  local orc = scene.game.spawn("basic-game:orc-mauler", { 2, 0 })
  a.next_round(scene)
  a.next_round(scene)
  return orc
end

local function matches(t, scene, sheet)
  local hero, saves = scene.P, {}
  for index, save in ipairs({ "fortitude", "reflex", "will" }) do
    saves[index] = h.bonus(scene, hero, save, "save")
  end
  t:equal(saves, sheet.saves)
  local stats = hero.stats
  t:equal(
    { stats.level, stats.ac, stats.speed, stats.initiative_bonus },
    { 2, sheet.ac, sheet.speed, sheet.initiative }
  )
  local orc = sparring_partner(scene)
  t:equal(h.attack_bonus(scene, hero, orc), sheet.attack)
  t:equal(h.wound(scene, hero, "attack", orc, 20, 4), 4 + sheet.damage)
end

for name, sheet in pairs(SHEETS) do
  test(name .. " rolls a d" .. sheet.die .. " for hit points, and has them at once", function(t)
    for _, face in ipairs({ 1, sheet.die }) do
      local _, hero = a.levelled(t, name, face)
      t:equal({ hero.hp, hero.max_hp }, { sheet.hp + face - 1, sheet.hp + face - 1 })
    end
    t:fails(function()
      a.levelled(t, name, sheet.die + 1)
    end, "a d" .. sheet.die .. " is being rolled")
  end)

  test(name .. " comes out with the second-level figures, as does the ready-made sheet", function(t)
    matches(t, (a.levelled(t, name, 1)), sheet)
    matches(t, a.scene(t, "#P#", { P = name .. "-2" }), sheet)
  end)
end

test("Cam's bow goes to +4", function(t)
  local scene = a.scene(t, "#C.O#", { C = { is = "cam", xp = 1000 } })
  scene.game.run({ "level-up" }, {})
  t:equal(h.attack_bonus(scene, scene.C, scene.O, "shoot"), 4)
end)

test("a night in town raises a hero with 1,000 XP, and not one with 999", function(t)
  local scene = h.scene(t, "#RC#", { R = { is = "regdar", xp = 1000 }, C = { is = "cam", xp = 999 } })
  scene:dice(5)
  scene.game.run({ { ["do"] = "basic-game:town" } }, {})
  t:equal({ scene.R.stats.level, scene.R.hp, scene.R.stats.xp }, { 2, 12 + 5 + 2, 1000 })
  t:equal({ scene.C.stats.level, scene.C.hp }, { 1, 9 })
end)

test("there is no third level", function(t)
  local scene, hero = a.levelled(t, "regdar", 1)
  hero:set("xp", 9000)
  scene.game.run({ "level-up" }, {})
  t:equal({ hero.stats.level, hero.max_hp }, { 2, 15 })
end)

test("treasure counts once on the new sheet", function(t)
  local scene = a.scene(t, "#P#", { P = { is = "regdar", xp = 1000, inventory = { "magic-armor", "magic-weapon" } } })
  scene.game.run({ "level-up" }, {})
  t:equal({ scene.P.stats.ac, h.attack_bonus(scene, scene.P, sparring_partner(scene)) }, { 17 + 1, 4 + 1 })
end)

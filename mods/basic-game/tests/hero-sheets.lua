-- Every figure on the four starting sheets, as it comes out at the table.

local h = require("tests.helpers")

local SAVES = { "fortitude", "reflex", "will" }
local ABILITIES = { "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma" }

local SHEETS = {
  regdar = {
    speed = 4,
    ac = 17,
    hp = 12,
    attack = 3,
    die = 8,
    plus = 2,
    saves = { 4, 1, -1 },
    abilities = { 2, 1, 2, 0, -1, 1 },
    skills = { listen = 1, search = 2, spot = 1 },
    items = { "healing-potion" },
  },
  cam = {
    speed = 6,
    ac = 16,
    hp = 9,
    attack = 0,
    die = 6,
    plus = 0,
    saves = { 0, 5, 1 },
    abilities = { 0, 3, 0, 0, 1, 2 },
    skills = { balance = 7, diplomacy = 6, ["disable-device"] = 4, ["open-lock"] = 7, search = 4, spot = 5 },
    items = { "healing-potion" },
  },
  dothal = {
    speed = 4,
    ac = 15,
    hp = 11,
    attack = 1,
    die = 8,
    plus = 1,
    saves = { 7, -1, 4 },
    abilities = { 1, -1, 3, 1, 2, -1 },
    skills = { diplomacy = 3, knowledge = 5, search = 3 },
    items = { "healing-potion", "cure-light-wounds-scroll" },
  },
  lanin = {
    speed = 6,
    ac = 15,
    hp = 7,
    attack = -1,
    die = 6,
    plus = -1,
    saves = { 0, 4, 3 },
    abilities = { -1, 4, 0, 1, 1, 0 },
    skills = { knowledge = 5, search = 3, spot = 3 },
    items = { "healing-potion", "mage-armor-scroll" },
  },
}

for _, id in ipairs({ "cam", "lanin", "regdar", "dothal" }) do
  local sheet, cast = SHEETS[id], { P = id }

  test(id .. ": speed, Armor Class and hit points", function(t)
    local hero = h.scene(t, "#P#", cast).P
    t:equal({ hero.stats.speed, hero.stats.ac, hero.hp, hero.max_hp }, { sheet.speed, sheet.ac, sheet.hp, sheet.hp })
  end)

  test(id .. ": attack and damage", function(t)
    local scene = h.scene(t, "#PO#", cast)
    h.next_turn(scene) -- past the round of sneak attacks
    t:equal(h.attack_bonus(scene, scene.P, scene.O), sheet.attack)
    t:equal(h.wound(scene, scene.P, "attack", scene.O, 20, sheet.die), sheet.die + sheet.plus)
    t:fails(function()
      h.wound(scene, scene.P, "attack", scene.O, 20, 99)
    end, "a d" .. sheet.die .. " is being rolled")
  end)

  test(id .. ": saves, abilities and skills", function(t)
    local scene = h.scene(t, "#P#", cast)
    for index, save in ipairs(SAVES) do
      t:equal(h.bonus(scene, scene.P, save, "save"), sheet.saves[index], save)
    end
    for index, ability in ipairs(ABILITIES) do
      t:equal(h.bonus(scene, scene.P, ability), sheet.abilities[index], ability)
    end
    for skill, bonus in pairs(sheet.skills) do
      t:equal(h.bonus(scene, scene.P, skill), bonus, skill)
    end
    t:equal(scene.P.stats.skills, sheet.skills, "no other skills")
  end)

  test(id .. ": starting treasure", function(t)
    local hero = h.scene(t, "#P#", cast).P
    t:equal(#hero.inventory, #sheet.items)
    for _, sort in ipairs(sheet.items) do
      t:ok(h.item(hero, sort), sort)
    end
  end)
end

test("cam: the shortbow", function(t)
  local scene = h.scene(t, "#C.O#")
  h.next_turn(scene)
  t:equal(h.attack_bonus(scene, scene.C, scene.O, "shoot"), 3)
  t:equal(h.wound(scene, scene.C, "shoot", scene.O, 20, 6), 6)
  t:equal(h.rolls(scene, "damage")[1].dice, "d6")
end)

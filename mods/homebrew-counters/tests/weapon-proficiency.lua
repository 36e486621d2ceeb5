-- A weapon that is too hard for its bearer counts as a plainer one, or cannot be used.

local h = require("tests.helpers")

local function armed(t, weapon, skill)
  local hero = { is = "basic-game:regdar", weapons = {}, inventory = { weapon }, weapon_proficiency = skill }
  return h.scene(t, "#RO#", { R = hero, O = { is = "basic-game:orc-mauler", hp = 30 } })
end

---The name of what a hero fights with, if anything.
local function wielded(scene, hero)
  local weapon = scene:require("core").weapons(hero, "melee-weapon")[1]
  return weapon and weapon.name
end

local function counts_as(t, weapon, skill)
  local scene = armed(t, weapon, skill)
  return wielded(scene, scene.R)
end

local function damage(scene, ...)
  scene:dice(20, ...)
  scene.R:act("attack", scene.O)
  return 30 - scene.O.hp
end

test("the professions rise from Wizard to Fighter", function(t)
  for rank, profession in ipairs({ "wizard", "scout", "warrior-mage", "thief", "fighter" }) do
    local scene = h.scene(t, "#R#", { R = { is = "basic-game:regdar", profession = profession } })
    t:equal(scene.R.stats.weapon_proficiency, rank - 1, profession)
  end
end)

test("plain weapons need nothing", function(t)
  t:equal({ counts_as(t, "sword", 0), counts_as(t, "basic-game:greatsword", 0) }, { "Sword", "Greatsword" })
end)

test("under-skilled, a sabre is a sword and a stiletto a dagger", function(t)
  t:equal({ counts_as(t, "sabre", 1), counts_as(t, "sabre", 2) }, { "Sword", "Sabre" })
  t:equal({ counts_as(t, "stiletto", 2), counts_as(t, "stiletto", 3) }, { "Dagger", "Stiletto" })
end)

test("and deals the plainer weapon's damage", function(t)
  t:equal({ damage(armed(t, "sabre", 1), 5), damage(armed(t, "sabre", 2), 5) }, { 5, 5 + 2 })
  t:equal({ damage(armed(t, "stiletto", 2), 3), damage(armed(t, "stiletto", 3), 3, 2) }, { 3, 3 + 2 + 1 })
end)

test("a swordbreaker and a claymore cannot be used at all", function(t)
  t:equal({ counts_as(t, "swordbreaker", 2), counts_as(t, "swordbreaker", 3) }, { nil, "Swordbreaker" })
  t:equal({ counts_as(t, "claymore", 3), counts_as(t, "claymore", 4) }, { nil, "Claymore" })
  local scene = armed(t, "claymore", 3)
  t:ok(h.refusal(scene.R, "attack", scene.O))
end)

test("a weapon is judged afresh in each pair of hands", function(t)
  local scene = h.scene(t, "#DC#", { D = { is = "basic-game:dothal", inventory = { "stiletto" } } })
  t:equal(wielded(scene, scene.D), "Dagger")
  scene.D:act("give", scene.C, h.item(scene.D, "stiletto"))
  t:equal(wielded(scene, scene.C), "Stiletto")
end)

test("a swordbreaker takes 2 off a sword's wound, in skilled hands only", function(t)
  local function wound(skill, weapon)
    local scene = armed(t, "swordbreaker", skill)
    scene:dice(20, 4)
    scene:require("core").strike(scene.O, scene.R, scene.game.def("basic-game:" .. weapon))
    return 12 - scene.R.hp
  end
  t:equal({ wound(3, "scimitar"), wound(2, "scimitar"), wound(3, "club") }, { 4, 6, 6 })
end)

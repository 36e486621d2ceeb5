-- The attack roll, a weapon's damage, and what else comes with a hit.

local abilities = require("fifth-edition.rules.abilities")
local advantage = require("fifth-edition.rules.advantage")
local armour = require("fifth-edition.rules.armour")
local core = require("core")
local d20 = require("fifth-edition.rules.d20")
local damage = require("fifth-edition.rules.damage")
local harm = require("fifth-edition.rules.harm")
local space = require("fifth-edition.rules.space")
local weapons = require("fifth-edition.rules.weapons")
local words = require("fifth-edition.rules.words")

local NONE = {}

---@param check Check
---@param actor Thing
---@param weapon Weapon
local function add_bonuses(check, actor, weapon)
  local to_hit = weapons.figures(weapon).to_hit
  if to_hit then
    check:add(to_hit, weapon.name)
  elseif weapon.tags.spell then
    check:add(abilities.spell_attack(actor), "Spell attack")
  else
    local ability = weapons.ability(actor, weapon)
    check:add(abilities.modifier(actor, ability), abilities.NAMES[ability])
    if weapons.is_proficient(actor, weapon) then
      check:add(abilities.proficiency(actor), "Proficiency")
    end
  end
  if weapon.stats.enchantment then
    check:add(weapon.stats.enchantment, weapon.name)
  end
  if actor.stats.attack_bonus then
    check:add_stat(actor, "attack_bonus", "Bonus")
  end
end

rules.on("check", { id = "attack-roll", tag = "attack", priority = d20.FIRST }, function(check)
  if check.dice then
    return
  end
  check.dice = "d20"
  check.against = check.against or armour.class(check.target)
  check:tag("d20")
  if check.actor then
    add_bonuses(check, check.actor, check.with or game.def("core:bare-hands"))
  end
end)

rules.on("check", { id = "heavy-weapons", tag = { "d20", "attack", "heavy" }, actor = "creature" }, function(check)
  if space.size(check.actor) < table.find(space.SIZES, "medium") then
    advantage.impose(check, "Too heavy")
  end
end)

rules.on("check", { id = "lances", tag = { "d20", "attack", "lance" }, actor = "creature" }, function(check)
  if game.distance(check.actor, check.target) <= 1 then
    advantage.impose(check, "Too close for a lance")
  end
end)

rules.on("damage", { id = "weapon-dice", tag = "attack", actor = "creature", priority = -100 }, function(hit)
  local actor, figures = hit.actor, hit.with and weapons.figures(hit.with) or NONE
  if hit.tags.harmless then
    hit:cancel()
  elseif figures.damage_if_bloodied and actor.hp * 2 <= actor.max_hp then
    hit.dice = figures.damage_if_bloodied
    hit:note("Half its hit points are gone")
  elseif figures.two_handed_damage and hit.tags.melee and not armour.shield(actor) then
    hit.dice = figures.two_handed_damage
    hit:note("In both hands")
  end
end)

rules.on("damage", { id = "weapon-damage", tag = "attack", actor = "creature", priority = -10 }, function(hit)
  local actor, weapon = hit.actor, hit.with
  if not weapon or weapon.tags.spell and not weapon.tags.innate then
    return
  end
  if not (weapons.figures(weapon).to_hit or weapon.tags.improvised) then
    local ability = weapons.ability(actor, weapon)
    local modifier = abilities.modifier(actor, ability)
    if modifier < 0 or hit.manner ~= "off-hand" or actor.tags["two-weapon-fighting"] then
      hit:add(modifier, abilities.NAMES[ability])
    end
  end
  if weapon.stats.enchantment then
    hit:add(weapon.stats.enchantment, weapon.name)
  end
  if actor.stats.damage_bonus then
    hit:add_stat(actor, "damage_bonus", "Bonus")
  end
  for _, part in ipairs(weapons.extra_parts(weapon)) do
    damage.add(hit, part.dice, words.title(part.type), part.type)
  end
end)

-- A rider is part of the blow, so one whom that has just felled is not hurt a second time.
rules.on("attack", { id = "on-hit" }, function(attack)
  local weapon, target = attack.with, attack.target
  for _, rider in ipairs(attack.roll.success and weapons.figures(weapon).on_hit or NONE) do
    if target.standing then
      harm.inflict(rider, { target }, { actor = attack.actor, with = weapon })
    end
  end
end)

-- Core's `strike` would take any attack on a neighbour for a melee one.
rules.step("spell-attack", {
  help = "The caster makes an attack roll, with the spell's `damage` and `on_hit`.",
  wording = "Make a {value} spell attack on each target, for the spell's damage",
  value = { options = { "ranged", "melee" }, default = "ranged" },
  run = function(sort, about)
    local caster = assert(about.actor, "`spell-attack` needs a caster")
    for _, target in ipairs(core.who(nil, about)) do
      core.strike(caster, target, about.self, sort == "ranged")
    end
  end,
})

-- A weapon's fields, and the figures of an attack with it.

local abilities = require("fifth-edition.rules.abilities")
local core = require("core")
local harm_fields = require("fifth-edition.rules.harm-fields")
local innate = require("fifth-edition.rules.innate")
local types = require("fifth-edition.rules.damage-types")

local weapons = {}

local ON_HIT = { type = "list", of = harm_fields.RECORD, help = "What else a hit does." }

rules.fields("items", {
  normal_range = { type = "whole", min = 1, help = "Past so many squares, and up to its `range`, it has disadvantage." },
  two_handed_damage = { type = "dice", help = "Its melee damage for a wielder with no shield." },
  extra_damage = harm_fields.DAMAGE,
  enchantment = { type = "whole", help = "Added to its attack rolls and damage. Give it the tag `magic` too." },
  on_hit = ON_HIT,
})

rules.fields("spells", {
  damage = { type = "dice", help = "What the step `spell-attack` deals with it. Its type is one of the spell's tags." },
  on_hit = ON_HIT,
})

---@param weapon Weapon
---@return table figures Its entry in a stat block, or its own fields.
function weapons.figures(weapon)
  return weapon.tags.innate and innate.entry(weapon) or weapon.stats
end

---The ability that an attack goes by. A thrown weapon keeps the one that it has in the hand.
---@param actor Thing
---@param weapon Weapon
---@return string
function weapons.ability(actor, weapon)
  local tags = weapon.tags
  if tags.finesse then
    return abilities.score(actor, "dex") > abilities.score(actor, "str") and "dex" or "str"
  end
  return tags["ranged-weapon"] and not tags["melee-weapon"] and "dex" or "str"
end

---@param actor Thing
---@param weapon Weapon
---@return boolean
function weapons.is_proficient(actor, weapon)
  if weapon.tags.improvised then
    return false
  end
  local training = actor.stats.weapon_training
  return not training or weapon.tags.innate or weapon.tags.unarmed or core.has_any(weapon, training)
end

---The damage that a weapon deals besides its main type.
---@param weapon Weapon
---@return { type: string, dice: Dice }[]
function weapons.extra_parts(weapon)
  if not weapon.tags.innate then
    return types.parts(weapon.stats.extra_damage)
  end
  local parts = types.parts(innate.entry(weapon).damage)
  table.remove(parts, 1)
  return parts
end

---@param actor Thing
---@param weapon Weapon
---@return integer
function weapons.reach(actor, weapon)
  return weapon.stats.melee_reach or actor.stats.melee_reach or 1
end

---How far a creature's longest melee weapon reaches; 0 if it has none.
---@param actor Thing
---@return integer
function weapons.longest_reach(actor)
  local usual, longest = actor.stats.melee_reach or 1, 0
  for _, list in ipairs({ actor.inventory, actor.stats.weapons }) do
    for _, weapon in ipairs(list) do
      if weapon.tags["melee-weapon"] and weapon.stats.equipped ~= false then
        longest = math.max(longest, weapon.stats.melee_reach or usual)
      end
    end
  end
  return longest
end

---A rough measure of a weapon, for choosing among a creature's own.
---@param weapon Weapon
---@return number
function weapons.mean(weapon)
  local mean = game.mean(weapon.stats.damage or 0)
  for _, part in ipairs(weapons.extra_parts(weapon)) do
    mean = mean + game.mean(part.dice)
  end
  return mean
end

---The action by which a weapon can strike a target just now, were there time for it.
---@param actor Thing
---@param target Thing
---@param weapon Weapon
---@return "attack"|"shoot"|"power"|nil
function weapons.action_for(actor, target, weapon)
  local tags = weapon.tags
  if tags["melee-weapon"] and actor:can("attack", target, weapon, true) then
    return "attack"
  elseif tags["ranged-weapon"] and actor:can("shoot", target, weapon, true) then
    return "shoot"
  elseif tags.power and actor:can("power", target, weapon, true) then
    return "power"
  end
end

-- A monster with attacks of its own has no use for core's bare hands.
rules.on("spawn", { id = "no-bare-hands", target = "monster" }, function(spawn)
  local stats = spawn.target.stats
  local only = stats.weapons and #stats.weapons == 1 and stats.weapons[1]
  if (stats.attacks or stats.challenge) and only and only.tags.unarmed then
    spawn.target:set("weapons", {})
  end
end)

return weapons

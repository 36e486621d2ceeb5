-- Each weapon's line on a character sheet: what is rolled with it before any foe's cover, flank or hide counts.

local core = require("core")
local magic = require("basic-game.rules.magic")

local weapon_lines = {}

---Dice with a number added, as `d8+3` for `d8+2` and 1.
---@param dice Dice
---@param bonus integer
---@return string
local function plus(dice, bonus)
  if type(dice) == "number" then
    return tostring(math.max(dice + bonus, 0))
  end
  local stem, constant = tostring(dice):match("^(.-)([+-]%d+)$")
  local total = (tonumber(constant or "") or 0) + bonus
  return (stem or dice) .. (total ~= 0 and string.format("%+d", total) or "")
end

---@param actor Thing
---@param weapon Weapon
---@param ranged boolean
---@return Phrase
local function range_of(actor, weapon, ranged)
  local arms = weapon.stats
  if not ranged then
    local reach = arms.melee_reach or actor.stats.melee_reach or 1
    return reach > 1 and game.text("reach %s", reach) or game.text("adjacent")
  elseif arms.range then
    return game.text("%s to %s squares", arms.min_range or 1, arms.range)
  end
  return (arms.min_range or 1) > 1 and game.text("%s+ squares", arms.min_range) or game.text("in sight")
end

---@param actor Thing
---@param weapon Weapon
---@param ranged boolean
---@return string
local function damage_of(actor, weapon, ranged)
  local stats, arms = actor.stats, weapon.stats
  local strength = arms.adds_strength and stats.abilities and stats.abilities.strength or 0
  return plus(arms.damage or ranged and stats.ranged_damage or stats.damage or 0, stats.damage_bonus + strength)
end

---Such as `+3 to hit, d8+2, adjacent`.
---@param actor Thing
---@param weapon Weapon
---@param ranged boolean
---@return Phrase
function weapon_lines.figures(actor, weapon, ranged)
  local stats, arms, charm = actor.stats, weapon.stats, magic.charm_of(actor, weapon)
  local to_hit = (arms.attack or ranged and stats.ranged_attack or stats.attack) + stats.attack_bonus
  return game.text(
    "%s to hit, %s, %s",
    string.format("%+d", to_hit + (charm and charm.stats.enchants or 0)),
    damage_of(actor, weapon, ranged),
    range_of(actor, weapon, ranged)
  )
end

rules.on("status", { id = "sheet-weapons", stage = "sheet", actor = "creature", priority = -55 }, function(sheet)
  local shown = {}
  for _, sort in ipairs({ "melee-weapon", "ranged-weapon" }) do
    for _, weapon in ipairs(core.weapons(sheet.actor, sort)) do
      local figures = weapon_lines.figures(sheet.actor, weapon, sort == "ranged-weapon")
      local key, least = weapon.name .. tostring(figures), weapon.stats.least_damage
      if not shown[key] then
        shown[key] = true
        game.describe("Weapons", weapon.name, figures, least and game.text("A hit deals at least %s.", least))
      end
    end
  end
end)

rules.on("status", { replaces = "core:study-attacks", stage = "study", actor = "creature" }, function(study)
  core.describe_attacks(study.actor, weapon_lines.figures)
end)

-- A sheet's own weapons have Strength counted in, and those of the shop do not.
rules.on("appraise", { id = "strength-counts", stage = "compare", tag = "melee-weapon" }, function(appraisal)
  local hero = appraisal.actor
  local offered = game.mean(damage_of(hero, appraisal.with, false))
  appraisal.better = true
  for _, own in ipairs(core.weapons(hero, "melee-weapon")) do
    appraisal.better = appraisal.better and offered > game.mean(damage_of(hero, own, false))
  end
end)

return weapon_lines

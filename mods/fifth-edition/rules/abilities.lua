-- The six scores, and the bonuses that follow from them.

local abilities = {}

local NONE = {}

abilities.ALL = { "str", "dex", "con", "int", "wis", "cha" }

abilities.NAMES = {
  str = "Strength",
  dex = "Dexterity",
  con = "Constitution",
  int = "Intelligence",
  wis = "Wisdom",
  cha = "Charisma",
}

-- A choice with the role `abilities` is put into words from these, so that `dex` prints as Dexterity.
rules.kind("abilities", { help = "The full name of one of the six scores." })
for _, ability in ipairs(abilities.ALL) do
  rules.define("abilities", ability, { name = abilities.NAMES[ability] })
end

---Each skill's ability. Thieves' tools count as a skill.
abilities.SKILLS = {
  acrobatics = "dex",
  ["animal-handling"] = "wis",
  arcana = "int",
  athletics = "str",
  deception = "cha",
  history = "int",
  insight = "wis",
  intimidation = "cha",
  investigation = "int",
  medicine = "wis",
  nature = "int",
  perception = "wis",
  performance = "cha",
  persuasion = "cha",
  religion = "int",
  ["sleight-of-hand"] = "dex",
  stealth = "dex",
  survival = "wis",
  ["thieves-tools"] = "dex",
}

---How many times each sort of training counts the proficiency bonus.
abilities.TRAINING = { proficient = 1, expert = 2 }

---@param creature Thing
---@param ability string
---@return integer
function abilities.score(creature, ability)
  return (creature.stats.scores or NONE)[ability] or 10
end

---@param creature Thing
---@param ability string
---@return integer
function abilities.modifier(creature, ability)
  return math.floor((abilities.score(creature, ability) - 10) / 2)
end

---It is 2 at first, and grows by one every four levels, or every four steps of challenge.
---@param creature Thing
---@return integer
function abilities.proficiency(creature)
  local stats = creature.stats
  local rank = stats.level or type(stats.challenge) == "number" and stats.challenge or 1
  return stats.proficiency_bonus or (2 + math.floor((math.max(rank, 1) - 1) / 4))
end

---@param creature Thing
---@param ability string
---@param listed integer|string|nil What its stat block says: the whole bonus, or how well it is trained.
---@return integer
local function bonus(creature, ability, listed)
  if type(listed) == "number" then
    return listed
  end
  local times = abilities.TRAINING[listed]
  return abilities.modifier(creature, ability) + (times and times * abilities.proficiency(creature) or 0)
end

---@param creature Thing
---@param ability string
---@return integer
function abilities.save(creature, ability)
  return bonus(creature, ability, (creature.stats.saves or NONE)[ability])
end

---@param creature Thing
---@param skill string
---@return integer
function abilities.skill(creature, skill)
  return bonus(creature, abilities.SKILLS[skill], (creature.stats.skills or NONE)[skill])
end

---Whichever of two skills a creature is better at.
---@param creature Thing
---@param one string
---@param other string
---@return string
function abilities.better(creature, one, other)
  return abilities.skill(creature, other) > abilities.skill(creature, one) and other or one
end

---@param caster Thing
---@return string
function abilities.spell_ability(caster)
  local stats = caster.stats
  return (stats.casting or NONE).ability or stats.casts_with or "int"
end

---@param caster Thing
---@return integer
function abilities.spell_modifier(caster)
  return abilities.modifier(caster, abilities.spell_ability(caster))
end

---@param caster Thing
---@return integer
function abilities.spell_attack(caster)
  local stats = caster.stats
  local given = (stats.casting or NONE).to_hit or stats.spell_attack
  return given or abilities.proficiency(caster) + abilities.spell_modifier(caster)
end

---@param caster Thing
---@return integer
function abilities.spell_dc(caster)
  local stats = caster.stats
  return (stats.casting or NONE).dc or stats.spell_dc or (8 + abilities.spell_attack(caster))
end

return abilities

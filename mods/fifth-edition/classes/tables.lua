-- What each class has at each level. Only the four with `features` are played in full.

local tables = {}

---@class Class
---@field die integer The sides of its hit die.
---@field saves string[]
---@field best string The ability that it leans on, and casts with if it has `slots`.
---@field casts_with string? Its spellcasting ability, if that is another.
---@field slots (fun(level: integer): integer[]?)?
---@field attacks integer[]? The levels at which it gains one more attack.
---@field weapons string[]? Its `weapon_training`. Left out, all.
---@field features (fun(level: integer): table<string, any>)? Its traits.
---@field subclass { name: string, level: integer, features: fun(level: integer): table<string, any> }?

---The experience for each level that can be reached in play.
tables.EXPERIENCE = { 0, 300, 900, 2700, 6500 }

-- stylua: ignore
local SLOTS = {
  { 2 }, { 3 }, { 4, 2 }, { 4, 3 }, { 4, 3, 2 }, { 4, 3, 3 }, { 4, 3, 3, 1 }, { 4, 3, 3, 2 }, { 4, 3, 3, 3, 1 },
  { 4, 3, 3, 3, 2 }, { 4, 3, 3, 3, 2, 1 }, { 4, 3, 3, 3, 2, 1 }, { 4, 3, 3, 3, 2, 1, 1 }, { 4, 3, 3, 3, 2, 1, 1 },
  { 4, 3, 3, 3, 2, 1, 1, 1 }, { 4, 3, 3, 3, 2, 1, 1, 1 }, { 4, 3, 3, 3, 2, 1, 1, 1, 1 }, { 4, 3, 3, 3, 3, 1, 1, 1, 1 },
  { 4, 3, 3, 3, 3, 2, 1, 1, 1 }, { 4, 3, 3, 3, 3, 2, 2, 1, 1 },
}

---@param level integer
---@return integer[]
local function full_slots(level)
  return SLOTS[level]
end

---@param level integer
---@return integer[]?
local function half_slots(level)
  return level > 1 and SLOTS[math.ceil(level / 2)] or nil
end

---@param level integer
---@return integer[]
local function pact_slots(level)
  local slots = {}
  for _ = 2, math.min(math.ceil(level / 2), 5) do
    table.insert(slots, 0)
  end
  table.insert(slots, level >= 17 and 4 or level >= 11 and 3 or math.min(level, 2))
  return slots
end

---A half at level 5, and then 1 to 4 at every third level from 8.
---@param level integer
---@return number
local function challenge_destroyed(level)
  return level < 8 and 0.5 or math.min(math.floor((level - 5) / 3), 4)
end

---@type table<string, Class>
tables.CLASSES = {
  fighter = {
    die = 10,
    saves = { "str", "con" },
    best = "str",
    attacks = { 5, 11, 20 },
    features = function(level)
      return { ["second-wind"] = "1d10+" .. level, ["action-surge"] = level >= 2 }
    end,
    subclass = {
      name = "Champion",
      level = 3,
      features = function()
        return { ["improved-critical"] = true }
      end,
    },
  },
  cleric = {
    die = 8,
    saves = { "wis", "cha" },
    best = "wis",
    slots = full_slots,
    weapons = { "simple" },
    features = function(level)
      return { ["turn-undead"] = level >= 2, ["destroy-undead"] = level >= 5 and challenge_destroyed(level) }
    end,
    subclass = {
      name = "Life",
      level = 1,
      features = function(level)
        return { ["disciple-of-life"] = true, ["preserve-life"] = level >= 2 and 5 * level }
      end,
    },
  },
  rogue = {
    die = 8,
    saves = { "dex", "int" },
    best = "dex",
    weapons = { "simple", "crossbow-hand", "longsword", "rapier", "shortsword" },
    features = function(level)
      return {
        ["sneak-attack"] = math.ceil(level / 2) .. "d6",
        ["cunning-action"] = level >= 2,
        ["uncanny-dodge"] = level >= 5,
        evasion = level >= 7,
      }
    end,
    subclass = {
      name = "Thief",
      level = 3,
      features = function()
        return { ["fast-hands"] = true }
      end,
    },
  },
  wizard = {
    die = 6,
    saves = { "int", "wis" },
    best = "int",
    slots = full_slots,
    weapons = { "dagger", "dart", "sling", "quarterstaff", "crossbow-light" },
    features = function(level)
      return { ["arcane-recovery"] = math.ceil(level / 2) }
    end,
    subclass = {
      name = "Evocation",
      level = 2,
      features = function()
        return { ["sculpt-spells"] = true }
      end,
    },
  },

  barbarian = { die = 12, saves = { "str", "con" }, best = "str", attacks = { 5 } },
  bard = { die = 8, saves = { "dex", "cha" }, best = "cha", slots = full_slots },
  druid = { die = 8, saves = { "int", "wis" }, best = "wis", slots = full_slots },
  monk = { die = 8, saves = { "str", "dex" }, best = "dex", attacks = { 5 } },
  paladin = {
    die = 10,
    saves = { "wis", "cha" },
    best = "str",
    casts_with = "cha",
    slots = half_slots,
    attacks = { 5 },
  },
  ranger = { die = 10, saves = { "str", "dex" }, best = "dex", casts_with = "wis", slots = half_slots, attacks = { 5 } },
  sorcerer = { die = 6, saves = { "con", "cha" }, best = "cha", slots = full_slots },
  warlock = { die = 8, saves = { "wis", "cha" }, best = "cha", slots = pact_slots },
}

---Those with ready-made heroes, as `fighter-1`.
tables.PLAYED = { "fighter", "cleric", "rogue", "wizard" }

---@param creature Thing
---@return Class?
function tables.class_of(creature)
  return tables.CLASSES[(creature.stats.class or ""):lower()]
end

---The fixed hit points of each level after the first, before Constitution.
---@param class Class
---@return integer
function tables.fixed_hp(class)
  return math.floor(class.die / 2) + 1
end

return tables

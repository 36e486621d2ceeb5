-- Gives a hero what follows from its `class` and `level`. What its own sheet says comes first.

local catalogue = require("fifth-edition.traits.catalogue")
local tables = require("fifth-edition.classes.tables")
local words = require("fifth-edition.rules.words")

local granting = {}

local NONE = {}

rules.fields("heroes", {
  class = {
    type = "text",
    role = "summary",
    help = "With `level`, it gives saves, hit dice, spell slots and features.",
  },
  subclass = { type = "text", help = "Left out, Champion, Life, Thief or Evocation. Any other gives no features." },
})

---@param class Class
---@param level integer
---@return table<string, any>
local function fields_at(class, level)
  local fields = { hit_dice = level .. "d" .. class.die, spell_slots = class.slots and class.slots(level) }
  for more, needed in ipairs(class.attacks or NONE) do
    if level >= needed then
      fields.attacks_per_action = 1 + more
    end
  end
  return fields
end

---@param hero Thing
---@param class Class
---@return boolean
local function has_another_subclass(hero, class)
  local name = hero.stats.subclass
  return name ~= nil and class.subclass ~= nil and not name:lower():find(class.subclass.name:lower(), 1, true)
end

---@param hero Thing
---@param class Class
---@param level integer
---@return table<string, any>
local function features_at(hero, class, level)
  local features, subclass = class.features and class.features(level) or {}, class.subclass
  if subclass and level >= subclass.level and not has_another_subclass(hero, class) then
    for id, value in pairs(subclass.features(level)) do
      features[id] = value
    end
  end
  return features
end

---Brings a hero's figures and traits up to its level.
---@param hero Thing
---@param class Class
---@param is_growing boolean It has just gone up a level, so what it had is out of date.
function granting.grant(hero, class, is_growing)
  local level, traits = hero.stats.level or 1, table.clone(hero.stats.traits or NONE)
  for field, value in pairs(fields_at(class, level)) do
    if is_growing or hero:base(field) == nil then
      hero:set(field, value)
    end
  end
  for id, value in pairs(features_at(hero, class, level)) do
    if value and (traits[id] == nil or is_growing and traits[id]) then
      traits[id] = value
      for _, tag in ipairs(catalogue.TAGS[id]) do
        hero:tag(tag)
      end
    end
  end
  hero:set("traits", traits)
end

---@param hero Thing
---@param class Class
local function train(hero, class)
  local stats, saves = hero.stats, table.clone(hero.stats.saves or NONE)
  for _, ability in ipairs(class.saves) do
    saves[ability] = saves[ability] or "proficient"
  end
  hero:set("saves", saves)
  hero:set("weapon_training", stats.weapon_training or class.weapons)
  if class.slots and not stats.casting then
    hero:set("casting", { ability = stats.casts_with or class.casts_with or class.best })
  end
  if class.features then
    hero:set("xp", math.max(stats.xp, tables.EXPERIENCE[stats.level or 1] or 0))
  end
end

---`unplayed` holds only plain text, which is translated if it is written out here.
local MISSING = {
  barbarian = "Barbarian features",
  bard = "Bard features",
  druid = "Druid features",
  monk = "Monk features",
  paladin = "Paladin features",
  ranger = "Ranger features",
  sorcerer = "Sorcerer features",
  warlock = "Warlock features",
}

---@param hero Thing
---@param class Class?
---@return string[]
local function not_played(hero, class)
  local stats = hero.stats
  if not (class and class.features) then
    return { MISSING[stats.class] or words.title(stats.class) .. " features" } -- no text
  end
  local list = { has_another_subclass(hero, class) and "Its subclass's features" or nil }
  list[#list + 1] = (stats.level or 1) > #tables.EXPERIENCE and "Most features above level 5" or nil
  return list
end

rules.on("spawn", { id = "class", target = "hero", priority = -60 }, function(spawn)
  local hero = spawn.target
  local class = tables.class_of(hero)
  if class then
    train(hero, class)
    granting.grant(hero, class, false)
  end
  local unplayed = hero.stats.class and not hero.stats.unplayed and not_played(hero, class) or NONE
  if unplayed[1] then
    hero:set("unplayed", unplayed)
  end
end)

rules.on("status", { id = "sheet-class", stage = "sheet", actor = "hero", priority = -55 }, function(sheet)
  local class = sheet.actor.stats.class
  if class then
    game.describe("Figures", "Class", words.title(class), sheet.actor.stats.subclass)
  end
end)

return granting

-- no text
-- Reads a monster of 5e-database's JSON.

local abilities = require("fifth-edition.rules.abilities")
local actions = require("fifth-edition.bestiary.actions")
local draft = require("fifth-edition.bestiary.draft")
local figures = require("fifth-edition.bestiary.figures")
local spells = require("fifth-edition.bestiary.spells")
local text = require("fifth-edition.bestiary.text")
local traits = require("fifth-edition.bestiary.traits")

local database = {}

local NONE = {}
local FRACTIONS = { [0.125] = "1/8", [0.25] = "1/4", [0.5] = "1/2" }
-- stylua: ignore
local TABLES = {
  "speed", "senses", "proficiencies", "damage_resistances", "damage_immunities", "damage_vulnerabilities",
  "condition_immunities", "special_abilities", "actions", "reactions", "bonus_actions", "legendary_actions",
}
local NEEDED = { "name", "hit_points", "armor_class" }

---An armour class that comes of a spell is left to that spell.
---@param monster MonsterDraft
---@param classes table[]|integer
local function read_armour(monster, classes)
  for _, class in ipairs(type(classes) == "table" and classes or { { value = classes } }) do
    if not monster.ac or class.type ~= "spell" and class.type ~= "condition" then
      monster.ac = class.value
    elseif class.type == "condition" then
      draft.leave_out(monster, "Armour class", "its change with a condition")
    end
  end
end

---@param monster MonsterDraft
---@param record table
local function read_abilities(monster, record)
  for ability, name in pairs(abilities.NAMES) do
    draft.put(monster, "scores", ability, record[name:lower()])
  end
  for _, training in ipairs(record.proficiencies or NONE) do
    local index = training.proficiency.index
    local save = index:match("^saving%-throw%-(.+)")
    draft.put(monster, save and "saves" or "skills", save or index:gsub("^skill%-", ""), training.value)
  end
end

---@param monster MonsterDraft
---@param record table
local function read_body(monster, record)
  for mode, speed in pairs(record.speed or NONE) do
    local feet = tonumber(tostring(speed):match("%d+"))
    if feet then
      figures.speed(monster, mode, feet)
    end
  end
  for sense, reach in pairs(record.senses or NONE) do
    if sense ~= "passive_perception" then
      figures.sense(monster, sense, tostring(reach))
    end
  end
  for _, field in ipairs({ "resistances", "immunities", "vulnerabilities" }) do
    for _, phrase in ipairs(record["damage_" .. field] or NONE) do
      figures.defences(monster, field, phrase)
    end
  end
  for _, condition in ipairs(record.condition_immunities or NONE) do
    draft.add(monster, "condition_immunities", condition.index)
  end
end

---@param monster MonsterDraft
---@param record table
local function read_deeds(monster, record)
  local heads, lacking = nil, {}
  for _, entry in ipairs(record.special_abilities or NONE) do
    heads = heads or text.COUNTS[(entry.desc or ""):match("has (%a+) heads")]
  end
  actions.read(monster, record.actions or NONE, heads)
  actions.read_legendary(monster, record.legendary_actions or NONE)
  for _, list in ipairs({ "special_abilities", "reactions", "bonus_actions" }) do
    for _, entry in ipairs(record[list] or NONE) do
      if entry.spellcasting then
        spells.read(monster, entry, lacking)
      else
        traits.read(monster, entry)
      end
    end
  end
  if lacking[1] then
    draft.leave_out(monster, "Spells", table.concat(lacking, ", "))
  end
end

---@param record table
---@return MonsterDraft?
---@return string? cause
function database.read(record)
  for _, key in ipairs(NEEDED) do
    if not record[key] then
      return nil, string.format("this has no `%s`, so it is not a monster of 5e-database", key)
    end
  end
  for _, key in ipairs(TABLES) do
    if type(record[key] or NONE) ~= "table" then
      return nil, string.format("%s: `%s` is no list or object, as it is in 5e-database", record.name, key)
    end
  end
  local monster = { id = record.index, name = record.name, hp = record.hit_points }
  monster.hit_dice = record.hit_points_roll or record.hit_dice
  monster.challenge = FRACTIONS[record.challenge_rating] or record.challenge_rating
  monster.worth = record.xp == 0 and 0 or nil
  if not figures.size(monster, record.size or "medium") then
    return nil, string.format("%s: `size` is `%s`, which is none of Tiny to Gargantuan", record.name, record.size)
  end
  figures.sort(
    monster,
    text.id(record.index or record.name),
    string.format("%s (%s)", record.type or "", record.subtype or "")
  )
  read_armour(monster, record.armor_class)
  read_abilities(monster, record)
  read_body(monster, record)
  read_deeds(monster, record)
  return monster
end

return database

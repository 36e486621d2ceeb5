-- no text
-- Reads the cells of a row that say what a monster is, as against what it does.

local abilities = require("fifth-edition.rules.abilities")
local draft = require("fifth-edition.bestiary.draft")
local figures = require("fifth-edition.bestiary.figures")
local text = require("fifth-edition.bestiary.text")

---@class FigureColumn
---@field column string
---@field wanted string What a cell should be like.
---@field read fun(monster: MonsterDraft, cell: string): any The cell is in lower case. It gives nothing for a bad one.

local FRACTIONS = { [0.125] = "1/8", [0.25] = "1/4", [0.5] = "1/2" }
local HIGHEST = 30
local MODES = { "walk", "fly", "swim", "climb", "burrow" }
local SENSES = { "darkvision", "blindsight", "tremorsense", "truesight" }

local function challenge(monster, cell)
  local figure = text.bare(cell):gsub("^'", ""):gsub("^cr ?", ""):gsub(",", ".")
  local below = tonumber(figure:match("^1/(%d+)$"))
  local rating = below and 1 / below or tonumber(figure) or -1
  monster.challenge = FRACTIONS[rating] or rating >= 0 and rating <= HIGHEST and rating % 1 == 0 and rating or nil
  return monster.challenge
end

local function armour(monster, cell)
  monster.ac = tonumber(text.bare(cell):match("^%d+$"))
  return monster.ac
end

local function hit_points(monster, cell)
  local dice, figure = text.dice(cell), text.bare(cell):gsub("[, ]", "")
  monster.hit_dice = dice
  monster.hp = tonumber(figure:match("^%d+$")) or dice == figure and text.mean(figure) or nil
  return monster.hp and monster.hp > 0
end

local function size(monster, cell)
  if cell:find("^%d$") then
    monster.size = tonumber(cell)
    return true
  end
  return figures.size(monster, cell)
end

local function speed(monster, cell)
  for _, item in ipairs(text.items(text.bare(cell))) do
    local mode, feet = item:match("^(%a*):? ?(%d+)[ fet.']*$")
    mode = mode == "" and "walk" or mode
    if not table.find(MODES, mode or "") then
      return false
    end
    figures.speed(monster, mode, tonumber(feet) or 0)
  end
  return true
end

local function senses(monster, cell)
  for _, item in ipairs(text.items(cell)) do
    local sense, reach = item:match("^(%a+):? ?(%d.*)")
    if table.find(SENSES, sense or "") then
      figures.sense(monster, sense, reach)
    elseif not item:find("^passive") then
      draft.leave_out(monster, "Senses", item)
    end
  end
  return true
end

---@param field string
---@param key_of fun(name: string): string?
---@return function
local function bonuses(field, key_of)
  return function(monster, cell)
    for _, item in ipairs(text.items(cell)) do
      local name, bonus = item:match("^([%a' -]-%a):? ?([+-]? ?%d+)$")
      if not name then
        name, bonus = item:match("^(.-):? (%a+)$")
      end
      local key = name and key_of(name)
      bonus = key and (tonumber((bonus:gsub(" ", ""))) or (bonus == "proficient" or bonus == "expert") and bonus)
      if not (key and bonus) then
        return false
      end
      draft.put(monster, field, key, bonus)
    end
    return true
  end
end

local function ability_of(name)
  return abilities.NAMES[name:sub(1, 3)] and name:sub(1, 3)
end

local function skill_of(name)
  return abilities.SKILLS[text.id(name)] and text.id(name)
end

---@type FigureColumn[]
local ALL = {
  { column = "challenge", read = challenge, wanted = "0 to 30, or 1/8, 1/4 or 1/2 (0.5, if that turns into a date)" },
  { column = "ac", read = armour, wanted = "a number" },
  { column = "hp", read = hit_points, wanted = "a number above 0, or dice" },
  { column = "size", read = size, wanted = "Tiny, Small, Medium, Large, Huge or Gargantuan" },
  { column = "speed", read = speed, wanted = "it as `30 ft., fly 60 ft.`" },
  { column = "senses", read = senses, wanted = "it as `darkvision 60 ft.`" },
  { column = "saves", read = bonuses("saves", ability_of), wanted = "it as `Dex +4, Wis +2`" },
  { column = "skills", read = bonuses("skills", skill_of), wanted = "it as `Perception +3, Stealth +4`" },
}

for _, ability in ipairs(abilities.ALL) do
  local function score(monster, cell)
    local number = tonumber(text.bare(cell):match("^%d+$"))
    draft.put(monster, "scores", ability, number)
    return number and number >= 1 and number <= HIGHEST
  end
  table.insert(ALL, { column = ability, read = score, wanted = "a score from 1 to 30, and not its modifier" })
end

for _, column in ipairs({ "resistances", "immunities", "vulnerabilities", "condition_immunities" }) do
  local function defences(monster, cell)
    figures.defences(monster, column == "condition_immunities" and "immunities" or column, cell)
    return true
  end
  table.insert(ALL, { column = column, read = defences, wanted = "a list" })
end

return ALL

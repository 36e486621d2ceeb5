-- no text
-- Reads saves and what follows them, clause by clause, and hands back every word that it did not understand.

local conditions = require("fifth-edition.rules.conditions")
local draft = require("fifth-edition.bestiary.draft")
local space = require("fifth-edition.rules.space")
local text = require("fifth-edition.bestiary.text")

local harms = {}

local TURNS_IN = { round = 1, minute = 10, hour = 600 }
local LINKS = { "^[ ,.;]+", "^and ", "^be ", "^become ", "^fall " }

---@class HarmReading
---@field all Harm[]
---@field last table The harm that is being read.
---@field limits table Whom the next one is for.

---A pattern, and what to do with its captures. That gives false if the words were not what they seemed.
---@alias Clause [string, fun(reading: HarmReading, ...: any): boolean?]

---Adds dice to a `damage`.
---@param owner table
---@param dice string
---@param sort string
function harms.add_damage(owner, dice, sort)
  local before = owner.damage and owner.damage[sort]
  draft.put(owner, "damage", sort, before and before .. "+" .. dice or tonumber(dice) or dice)
end

---@param reading HarmReading
---@param harm table
local function begin(reading, harm)
  harm.largest, harm.spares = reading.limits.largest, reading.limits.spares
  reading.last, reading.limits = harm, {}
  table.insert(reading.all, harm)
end

local function nothing() end

local function size_limit(reading, size)
  reading.limits.largest = size
  return table.find(space.SIZES, size) ~= nil
end

local function spares(reading, sorts)
  reading.limits.spares = text.items((sorts:gsub(" or ", ","):gsub("%f[%a]an? ", "")))
end

local function save(reading, dc, ability)
  if not table.find({ "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma" }, ability) then
    return false
  end
  begin(reading, { save = ability:sub(1, 3), dc = tonumber(dc) })
  return true
end

local function damage(reading, dice, sort)
  return reading.last.save ~= nil and harms.add_damage(reading.last, dice, sort)
end

local function condition(reading, name)
  local is_sound = reading.all[1] ~= nil and table.find(conditions.ALL, name) ~= nil
  return is_sound and draft.add(reading.last, "condition", name)
end

local function held(reading)
  return reading.last.escape ~= nil and condition(reading, "restrained")
end

local function grapple(reading, dc)
  begin(reading, { condition = { "grappled" }, escape = tonumber(dc) })
end

---Sets a field of the save that is being read.
---@param field string
---@param value any A function makes it from the captures.
---@return function
local function sets(field, value)
  return function(reading, ...)
    local made = value
    if type(value) == "function" then
      made = value(...)
    end
    if not (reading.last.save and made) then
      return false
    end
    reading.last[field] = made
    return true
  end
end

local function turns(count, unit)
  return TURNS_IN[unit] and tonumber(count) * TURNS_IN[unit]
end

local function pull(feet)
  return -tonumber(feet)
end

local function web(reading, dc)
  begin(reading, { condition = { "restrained" }, escape = tonumber(dc) })
  reading.last.spares = { "web-walker" }
end

---These are believed only while every word before them has been understood.
---@type Clause[]
local IN_ORDER = {
  { "^if it is a creature,", nothing },
  { "^if it is a creature other than ([%a ]+),", spares },
  { "^if it is a (%a+) or smaller creature,", size_limit },
  { "^if it is (%a+) or smaller,", size_limit },
  { "^it must [%a ]- a dc (%d+) (%a+) save against this magic o?r?%f[%A]", save },
  { "^it must [%a ]- a dc (%d+) (%a+) save against %a+ or ", save },
  { "^it must [%a ]- a dc (%d+) (%a+) save or ", save },
  { "^it must [%a ]- a dc (%d+) (%a+) save against this magic", save },
  { "^it must [%a ]- a dc (%d+) (%a+) save", save },
  { "^on a failed save, it is ", nothing },
  { "^tak[eing]+ <(%S+) (%a+)>", damage },
  { "^plus <(%S+) (%a+)>", damage },
  { "^on a fail[%a ]+, or half [%a ]- success%a* ?o?n?e?", sets("half", true) },
  { "^on a failed save%.", nothing },
  { "^knocked (prone)", condition },
  { "^pushed [up to]*(%d+) feet away from the [%a ]-%f[%A] and", sets("push", tonumber) },
  { "^pushed [up to]*(%d+) feet away from the %a+", sets("push", tonumber) },
  { "^pushed [up to]*(%d+) feet away", sets("push", tonumber) },
  { "^pulled [up to]*(%d+) feet toward the %a+", sets("push", pull) },
  { "^for (%d+) (%a-)s?%f[%A]", sets("turns", turns) },
  { "^until the end of it'?s next turn", sets("turns", 1) },
  { "^until the end of the [%a ]+'s next turn", sets("ends", "end-of-my-turn") },
  { "^until the start of it'?s next turn", sets("ends", "start-of-its-turn") },
  { "^until this poison ends, it is (%a+)", condition },
  { "^it is grappled %(escape dc (%d+)%)", grapple },
  { "^it is restrained by webbing%. as an action, [%a ]+ dc (%d+) strength check, [%a ]+", web },
  { "^(%a+)", condition },
}

---These say the same wherever they stand.
---@type Clause[]
local ANYWHERE = {
  { "^until th%a+ grapple ends, it is restrained", held },
  { "^[it s]*restrained until th%a+ grapple ends", held },
  { "^[%a ]- can repeat the save at the end of each of its turns", sets("save_ends", true) },
  { "^[%a ]- can repeat the save on each of its turns", sets("save_ends", true) },
  { "^ending the [%a ]+ on a success", nothing },
  { "^if [%a' ]+ save is successful[%a ]*, it is immune to [^.]+ 24 hours", sets("inures", true) },
  { "^on a successful save, it is immune to [^.]+ 24 hours", sets("inures", true) },
  { "^it that succeeds on the save is immune to [^.]+ 24 hours", sets("inures", true) },
  {
    "^if the poison damage reduces it to 0 hit points, it is stable [^.]+ paralyzed [^.]+",
    sets("knocks_out", true),
  },
}

---@param words string
---@return string
local function without_links(words)
  for _, link in ipairs(LINKS) do
    words = words:gsub(link, "")
  end
  return words
end

---@param clauses Clause[]
---@param reading HarmReading
---@param words string
---@return string? rest What follows the first clause that fits.
local function take(clauses, reading, words)
  for _, clause in ipairs(clauses) do
    local found = { words:find(clause[1]) }
    if found[1] and clause[2](reading, table.unpack(found, 3)) ~= false then
      return words:sub(found[2] + 1)
    end
  end
end

---@param words string As `text.plain` gives them.
---@return Harm[] found
---@return string rest What is not played.
function harms.read(words)
  local reading, skipped = { all = {}, last = {}, limits = {} }, {}
  words = without_links(words)
  while words ~= "" do
    local rest = take(ANYWHERE, reading, words) or not skipped[1] and take(IN_ORDER, reading, words)
    if not rest then
      skipped[#skipped + 1], rest = words:match("^([^,.]*[,.]?)(.*)")
    end
    words = without_links(rest)
  end
  local found = {}
  for _, harm in ipairs(reading.all) do
    if harm.damage or harm.condition or harm.push then
      table.insert(found, harm)
    else
      table.insert(skipped, "a save.")
    end
  end
  return found, table.concat(skipped, " ")
end

return harms

-- no text
-- Bringing a stat block's prose to one spelling, so that patterns can read it.

local types = require("fifth-edition.rules.damage-types")

local text = {}

local SIGNS =
  { ["−"] = "-", ["–"] = "-", ["’"] = "'", ["\194\160"] = " ", ["½"] = "1/2", ["¼"] = "1/4", ["⅛"] = "1/8" }
local VICTIMS = { "the target", "that target", "a target", "the creature" }

text.COUNTS = { a = 1, one = 1, two = 2, three = 3, four = 4, five = 5, six = 6, seven = 7, eight = 8 }

---@param words string
---@return string
function text.trim(words)
  return words:match("^%s*(.*%S)") or ""
end

---In lower case, with plain signs and single spaces.
---@param words string
---@return string
function text.lower(words)
  return text.trim((words:gsub("[\194\226][\128-\191]+", SIGNS):lower():gsub("%s+", " ")))
end

---A name with no remark in brackets.
---@param name string
---@return string
function text.bare(name)
  return text.trim((name:gsub("%s*%b()", "")))
end

---`Sting (Bite in Beast Form)` becomes `sting`.
---@param name string
---@return string
function text.id(name)
  return (text.lower(text.bare(name)):gsub("'", ""):gsub("%W+", "-"):gsub("^-", ""):gsub("-$", ""))
end

---The first dice in some words, with no spaces.
---@param words string
---@return string?
function text.dice(words)
  local dice = words:match("%d*d%d+ ?[+-] ?%d+%f[^%w]") or words:match("%d*d%d+")
  return dice and (dice:gsub(" ", ""))
end

---The mean of dice such as `2d6+3`, rounded down as a stat block has it.
---@param dice string
---@return integer
function text.mean(dice)
  local count, sides, bonus = dice:match("^(%d*)d(%d+)(.*)")
  return math.floor((tonumber(count) or 1) * (tonumber(sides) + 1) / 2) + (tonumber(bonus) or 0)
end

---@param dice string
---@param sort string
---@return string?
local function as_damage(dice, sort)
  return table.find(types.ALL, sort) and "<" .. dice:gsub(" ", "") .. " " .. sort .. ">" or nil
end

---As `lower`, and the victim is always `it`, and each amount of damage is like `<2d6+3 slashing>`.
---@param prose string?
---@return string
function text.plain(prose)
  local plain = text.lower(prose or ""):gsub("[*_]", ""):gsub("%f[%a]ft%f[%A]%.?", "feet"):gsub("saving throw", "save")
  for _, victim in ipairs(VICTIMS) do
    plain = plain:gsub("%f[%a]" .. victim .. "%f[%A]", "it")
  end
  plain = plain:gsub("%) (%a+) or %a+ damage", ") %1 damage, or another type")
  plain = plain:gsub("%d+ ?%((%d[%dd +-]*)%) (%a+) damage", as_damage)
  return (plain:gsub("(%d[%dd +-]*) (%a+) damage", as_damage))
end

---The items of a list that is parted by commas, semicolons or lines.
---@param list string
---@return string[]
function text.items(list)
  local items = {}
  for item in list:gmatch("[^,;\n]+") do
    items[#items + 1] = item:find("%S") and text.trim(item) or nil
  end
  return items
end

---@param sentence string
---@return boolean
local function is_heading(sentence)
  local name = text.bare(sentence):gsub(" of ", " "):gsub(" and ", " "):gsub(" or ", " "):gsub(" the ", " ")
  return #name <= 40 and name:find("^%u[%a' -]*$") ~= nil and not name:find(" %l")
end

---@class Entry One named paragraph of a stat block.
---@field name string
---@field desc string?
---@field [string] any

---Parts prose at each heading, such as `Bite.` What comes before the first is an entry called `unnamed`.
---@param prose string
---@param unnamed string
---@return Entry[]
function text.entries(prose, unnamed)
  local entries = {}
  local marked = prose:gsub("[*_]", ""):gsub(":%s+(Melee )", ". %1"):gsub(":%s+(Ranged )", ". %1")
  for sentence in marked:gsub("%.%s+", ".\n"):gmatch("[^\n]+") do
    local name = text.trim(sentence):gsub("%.$", "")
    if is_heading(name) then
      table.insert(entries, { name = name, desc = "" })
    elseif name ~= "" then
      entries[1] = entries[1] or { name = unnamed, desc = "" }
      entries[#entries].desc = entries[#entries].desc .. " " .. sentence
    end
  end
  return entries
end

return text

-- Reads what a player types from a paper sheet. Each function gives nothing if the text will not do.

local abilities = require("fifth-edition.rules.abilities")
local types = require("fifth-edition.rules.damage-types")

local sheet_text = {}

local MOST_DICE, MOST_SIDES, FARTHEST, LONGEST_REACH = 40, 100, 1000, 100

---@param text string
---@param least integer
---@param most integer
---@return integer?
function sheet_text.whole(text, least, most)
  local number = tonumber(text:match("^%s*(%d+)%s*$") or "")
  return number and number >= least and number <= most and number or nil
end

---Six scores in the sheet's order, as in `16 14 15 9 13 11`.
---@param text string
---@return table<string, integer>?
function sheet_text.scores(text)
  local scores, count = {}, 0
  for digits in text:gmatch("%-?%d+") do
    count = count + 1
    local ability, score = abilities.ALL[count], sheet_text.whole(digits, 1, 30)
    if not (ability and score) then
      return nil
    end
    scores[ability] = score
  end
  return count == #abilities.ALL and scores or nil
end

---A type of damage, which may be cut short to three letters or more.
---@param word string
---@return string?
local function damage_type(word)
  for _, name in ipairs(#word >= 3 and types.ALL or {}) do
    if name:sub(1, #word) == word then
      return name
    end
  end
end

---Adds what may follow an attack's type of damage: a range as `150/600`, a reach as `reach 10`, and `magic`.
---@param attack table
---@param text string
---@return boolean
local function read_ending(attack, text)
  local rest = text:gsub("magic", function()
    attack.tags = { "magic" }
    return ""
  end)
  rest = rest:gsub("reach%s*(%d+)", function(feet)
    attack.reach = sheet_text.whole(feet, 5, LONGEST_REACH)
    return attack.reach and ""
  end)
  rest = rest:gsub("(%d+)/?(%d*)", function(near, far)
    local normal = sheet_text.whole(near, 5, FARTHEST)
    local long = normal and sheet_text.whole(far ~= "" and far or near, normal, FARTHEST)
    attack.range = long and { normal, long }
    return long and ""
  end, 1)
  return not rest:find("%w")
end

---An entry of `attacks`, from such as `Longbow +5 1d8+3 piercing 150/600`.
---@param text string
---@return table?
function sheet_text.attack(text)
  local name, to_hit, rest = text:gsub(",", " "):match("^%s*(.-%S)%s+([+-]%d%d?)%s+(%d*[dD]%d.*)$")
  local count, sides, more = (rest or ""):lower():match("^(%d*)d(%d+)(.*)$")
  if not (more and sheet_text.whole(count ~= "" and count or "1", 1, MOST_DICE)) then
    return nil
  end
  local bonus, word, ending = more:gsub("^%s*([+-])%s*", "%1"):match("^([+-]?%d?%d?)%s*(%a+)(.*)$")
  local sort = word
    and (bonus == "" or tonumber(bonus))
    and sheet_text.whole(sides, 2, MOST_SIDES)
    and damage_type(word)
  if not sort then
    return nil
  end
  local attack = { name = name, to_hit = tonumber(to_hit), damage = { [sort] = count .. "d" .. sides .. bonus } }
  return read_ending(attack, ending) and attack or nil
end

return sheet_text

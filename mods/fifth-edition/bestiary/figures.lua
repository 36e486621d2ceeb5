-- no text
-- Size, sort, picture and defences, which both formats give in the same words.

local conditions = require("fifth-edition.rules.conditions")
local draft = require("fifth-edition.bestiary.draft")
local portraits = require("fifth-edition.bestiary.portraits")
local text = require("fifth-edition.bestiary.text")
local types = require("fifth-edition.rules.damage-types")

local figures = {}

local SQUARES = { tiny = 1, small = 1, medium = 1, large = 2, huge = 3, gargantuan = 4 }

local DEFENCES = { resistances = "Resistance", immunities = "Immunity", vulnerabilities = "Vulnerability" }

---@param monster MonsterDraft
---@param size string
---@return boolean understood
function figures.size(monster, size)
  size = text.lower(size)
  for word, squares in pairs(SQUARES) do
    if size == word or size == word:sub(1, 1) then
      monster.size = squares > 1 and squares or nil
      if word == "tiny" or word == "small" then
        draft.add(monster, "tags", word)
      end
      return true
    end
  end
  return false
end

---Gives it its tags and its picture.
---@param monster MonsterDraft
---@param id string
---@param sort string Such as `humanoid (goblinoid)` or `swarm of Tiny beasts`.
function figures.sort(monster, id, sort)
  local main = text.id(sort):gsub("^swarm%-of%-%a+%-(%a-)s?$", "%1")
  for _, tag in ipairs({ main, table.unpack(text.items(sort:match("%((.*)%)") or "")) }) do
    if text.id(tag) ~= "" and text.id(tag) ~= "any-race" then
      draft.add(monster, "tags", text.id(tag))
    end
  end
  monster.art = monster.art or portraits.of(id, main)
end

---@param monster MonsterDraft
---@param mode string
---@param feet integer
function figures.speed(monster, mode, feet)
  draft.put(monster, "speeds", mode, feet)
  if mode == "burrow" then
    draft.leave_out(monster, "Burrowing")
  end
end

---@param monster MonsterDraft
---@param sense string
---@param reach string Such as `60 ft. (blind beyond this radius)`.
function figures.sense(monster, sense, reach)
  draft.put(monster, "senses", sense, tonumber(reach:match("%d+")))
  if reach:find("blind beyond", 1, true) then
    monster.blind = true
  end
end

---Takes the three physical types from attacks that are not magical out of a phrase, as one word.
---@param phrase string
---@return string
local function with_sorts(phrase)
  local metal = phrase:find("silver") and "-unsilvered" or phrase:find("adamantine") and "-nonadamantine" or ""
  phrase = phrase:gsub("bludgeoning,? piercing,? a?n?d? ?slashing [%a ]-non%-?magical[^,;]*", "nonmagical" .. metal)
  return (phrase:gsub("damage from spells", "spells"))
end

---@param monster MonsterDraft
---@param field string `resistances`, `immunities` or `vulnerabilities`.
---@param list string
function figures.defences(monster, field, list)
  for _, item in ipairs(text.items((with_sorts(text.lower(list))))) do
    local word = item:gsub("^and ", "")
    if table.find(types.ALL, word) or table.find(types.SORTS, word) then
      draft.add(monster, field, word)
    elseif field == "immunities" and (word == "exhaustion" or table.find(conditions.ALL, word)) then
      draft.add(monster, "condition_immunities", word)
    else
      local named = {}
      for sort in word:gmatch("%a+") do
        named[#named + 1] = table.find(types.ALL, sort) and sort or nil
      end
      draft.leave_out(monster, DEFENCES[field], named[1] and "some " .. table.concat(named, " and ") or word)
    end
  end
end

return figures

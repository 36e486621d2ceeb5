-- no text
-- Reads a Multiattack, from the database's lists or from its prose.

local draft = require("fifth-edition.bestiary.draft")
local text = require("fifth-edition.bestiary.text")

local multiattack = {}

local NONE = {}
local NAME = "Multiattack"
local MOST_BLOWS = 20
local HEDGES = { "if that", "if both", "if the", "can't" }

---@alias Blows { action_name: string, count: integer|string }[]

---@param monster MonsterDraft
---@param entry Entry
---@return Blows[]
local function from_lists(monster, entry)
  local lists = { entry.actions and entry.actions[1] and entry.actions }
  for _, option in ipairs(entry.action_options and entry.action_options.from.options or NONE) do
    table.insert(lists, option.items or { option })
  end
  local plain = text.plain(entry.desc)
  for _, hedge in ipairs(HEDGES) do
    if plain:find(hedge, 1, true) then
      draft.leave_out(monster, NAME, "its terms of use")
    end
  end
  return lists
end

---One list for each attack of a sort.
---@param monster MonsterDraft
---@param count integer
---@param sort string `melee`, `ranged`, or nothing for any.
---@param lists Blows[]
local function add_each_attack(monster, count, sort, lists)
  for key, attack in pairs(monster.attacks or NONE) do
    local fits = { [""] = true, melee = attack.reach or not attack.range, ranged = attack.range }
    lists[#lists + 1] = fits[sort] and { { action_name = key, count = count } } or nil
  end
end

---@param monster MonsterDraft
---@param words string One alternative, such as `one with its bite and two with its claws`.
---@param lists Blows[]
---@return boolean understood
local function add_alternative(monster, words, lists)
  local blows, is_whole = {}, true
  for _, part in ipairs(text.items((words:gsub(" and ", ",")))) do
    local count, name = part:gsub(" attacks?", ""):gsub("^(%a+).- with %a+", "%1"):match("^(%w+) ?(.*)")
    count = text.COUNTS[count] or tonumber(count)
    if count and (name == "" or name == "melee" or name == "ranged") then
      add_each_attack(monster, count, name, lists)
    elseif count then
      table.insert(blows, { action_name = name, count = count })
    else
      is_whole = false
    end
  end
  lists[#lists + 1] = blows[1] and blows
  return is_whole
end

---@param monster MonsterDraft
---@param entry Entry
---@return Blows[]
local function from_prose(monster, entry)
  local plain, lists = text.plain(entry.desc), {}
  local opener = plain:match("can use its ([%a ]+)%. it then makes")
  local before, blows, rest = plain:match("^(.-)makes ([^.]*)(.*)")
  local is_whole = blows and not rest:find("%w") and (opener or not before:find("[.,]"))
  for alternative in (blows or ""):gsub("^.*:", ""):gsub(" or ", "|"):gmatch("[^|]+") do
    is_whole = add_alternative(monster, alternative, lists) and is_whole
  end
  for _, list in ipairs(opener and lists or NONE) do
    table.insert(list, { action_name = opener, count = 1 })
  end
  if lists[1] and not is_whole then
    draft.leave_out(monster, NAME, "some of its choices")
  end
  return lists
end

---A count that is dice is their mean, and one that goes by heads is as many as the monster starts with.
---@param monster MonsterDraft
---@param count integer|string
---@param heads integer?
---@return integer
local function count_of(monster, count, heads)
  local number = tonumber(count)
  if not number or number > MOST_BLOWS then
    draft.leave_out(monster, NAME, "its true number of attacks")
  end
  local dice = text.dice(tostring(count))
  return math.max(math.min(math.floor(number or dice and text.mean(dice) or heads or 1), MOST_BLOWS), 1)
end

---Call it once the attacks and specials have been read.
---@param monster MonsterDraft
---@param entry Entry
---@param heads integer?
function multiattack.read(monster, entry, heads)
  local is_listed = entry.actions or entry.action_options
  local lists, seen = (is_listed and from_lists or from_prose)(monster, entry), {}
  -- The database's lists can count this attack twice, where its prose is right.
  local single = draft.key_of(monster, text.plain(entry.desc):match("can also make an? ([%a ]+) attack") or "")
  for _, blows in ipairs(lists) do
    local routine, parts, total = {}, {}, 0
    for _, blow in ipairs(blows) do
      local key = draft.key_of(monster, blow.action_name)
      if key then
        local count = is_listed and key == single and 1 or count_of(monster, blow.count, heads)
        routine[key], total = (routine[key] or 0) + count, total + count
        table.insert(parts, key .. count)
      else
        draft.leave_out(monster, NAME, "its " .. text.bare(blow.action_name))
      end
    end
    table.sort(parts)
    if total > 1 and not seen[table.concat(parts)] then
      seen[table.concat(parts)] = true
      draft.add(monster, "multiattack", routine)
    end
  end
  if not lists[1] then
    draft.leave_out(monster, NAME)
  end
end

return multiattack

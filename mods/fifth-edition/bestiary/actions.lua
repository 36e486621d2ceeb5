-- no text
-- Reads a stat block's actions and legendary actions.

local attacks = require("fifth-edition.bestiary.attacks")
local draft = require("fifth-edition.bestiary.draft")
local multiattack = require("fifth-edition.bestiary.multiattack")
local specials = require("fifth-edition.bestiary.specials")
local text = require("fifth-edition.bestiary.text")

local actions = {}

local NONE = {}

---Says how often an action can be used, by the entry's `usage` or the remark in its name.
---@param monster MonsterDraft
---@param action table
---@param entry Entry
local function limit(monster, action, entry)
  local usage, remark = entry.usage or NONE, text.lower(entry.name:match("%b()") or "")
  action.recharge = usage.min_value or tonumber(remark:match("recharge (%d)"))
  action.uses = usage.times or tonumber(remark:match("(%d+)/day"))
  if usage.rest_types or remark:find("rest%)") then
    action.uses = 1
    action.per = (table.find(usage.rest_types or NONE, "short") or remark:find("short")) and "rest" or nil
  elseif remark ~= "" and not (action.recharge or action.uses or remark:find("form") or remark:find("costs")) then
    draft.leave_out(monster, entry.name, "its terms of use")
  end
end

---@param monster MonsterDraft
---@param entry Entry
---@return table? action
---@return string key
local function read_one(monster, entry)
  local id = text.id(entry.name)
  local key, copies = id, 1
  while (monster.attacks or NONE)[key] or (monster.specials or NONE)[key] do
    copies = copies + 1
    key = id .. "-" .. copies
  end
  local action = attacks.read(monster, key, entry) or specials.read(monster, key, entry)
  if action then
    limit(monster, action, entry)
  else
    draft.leave_out(monster, entry.name)
  end
  return action, key
end

---Reads breaths that share one recharge.
---@param monster MonsterDraft
---@param heading Entry
---@param breaths Entry[]
local function read_choice(monster, heading, breaths)
  local first
  for _, breath in ipairs(breaths) do
    local action, key = read_one(monster, breath)
    if action and first and monster.specials and monster.specials[key] then
      action.shares = first
    elseif action then
      limit(monster, action, heading)
      first = (action.recharge or action.uses) and key or nil
    end
  end
  if not breaths[1] then
    draft.leave_out(monster, heading.name)
  end
end

---@param monster MonsterDraft
---@param entries Entry[]
---@param heads integer? How many it has, if its Multiattack goes by that.
function actions.read(monster, entries, heads)
  local routines, index = {}, 1
  while entries[index] do
    local entry = entries[index]
    if text.id(entry.name) == "multiattack" then
      table.insert(routines, entry)
    elseif (entry.desc or ""):find("one of the following breath") then
      local breaths = { table.unpack(text.entries(entry.desc, entry.name), 2) }
      while entries[index + 1] and entries[index + 1].name:find("Breath$") do
        index = index + 1
        table.insert(breaths, entries[index])
      end
      read_choice(monster, entry, breaths)
    else
      read_one(monster, entry)
    end
    index = index + 1
  end
  for _, entry in ipairs(routines) do
    multiattack.read(monster, entry, heads)
  end
end

---The names of the actions that a legendary one only repeats.
---@param entry Entry
---@return string[]
local function repeated_by(entry)
  local deeds, names = text.plain(entry.desc):match("^the [%a ]- (%a+es [%a ]+)%.?$"), {}
  for _, deed in ipairs(text.items((deeds or ""):gsub(" or ", ","))) do
    names[#names + 1] = deed:match("^makes one attack with its (.+)")
      or deed:match("^makes an? (.+) attack$")
      or deed:match("^makes one (.+) attack$")
      or deed:match("^makes one (.+)")
      or deed:match("^uses its (.+)")
      or deed:match("^(%a+) attack$")
      or deed
  end
  return names
end

---Call it once the plain actions have been read.
---@param monster MonsterDraft
---@param entries Entry[]
function actions.read_legendary(monster, entries)
  local options = {}
  for _, entry in ipairs(entries) do
    local cost, names = tonumber(entry.name:match("Costs (%d+)")) or 1, repeated_by(entry)
    for _, name in ipairs(names) do
      local key = draft.key_of(monster, name)
      if key then
        options[key] = cost
      else
        draft.leave_out(monster, entry.name, names[2] and "its " .. name or nil)
      end
    end
    if not names[1] then
      local action, key = read_one(monster, entry)
      options[key] = action and cost
      if action and not action.to_hit then
        action.takes = "legendary-action"
      end
    end
  end
  if next(options) then
    draft.put(monster, "legendary", "options", options)
  end
end

return actions

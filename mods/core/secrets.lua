-- What the referee reads of a thing that is no creature: what it gives, and the figures of its lock and its traps.

local secrets = {}

---@param step { name: string, value: any }
---@return string?
local function gift_of(step)
  local name, value = step.name:match("[^:]*$"), step.value
  if name == "give" then
    local item = value.item
    local gold = item.gold or game.def(item.is).stats.gold
    return gold and gold .. " gold" or item.name or game.def(item.is).name
  elseif name == "reward" and value.gold then
    return value.gold .. (value.shared and " gold" or " gold each")
  elseif name == "reward" and value.xp then
    return value.xp .. (value.shared and " XP" or " XP each")
  elseif name == "roll" or name == "draw" then
    return "a " .. name .. (value.name and " from " .. value.name or "")
  elseif name ~= "say" then
    return "more by its script"
  end
end

---@param thing Thing
---@return string[]
local function gifts(thing)
  local all = {}
  for _, item in ipairs(thing.inventory) do
    table.insert(all, item.stats.gold and item.stats.gold .. " gold" or item.name)
  end
  for _, step in ipairs(not thing.stats.open and thing.stats.loot or {}) do
    all[#all + 1] = gift_of(step)
  end
  return all
end

---Such as `pick 20, force hard`.
---@param figures table<string, any>
---@param names string[]
---@return string[]
local function difficulties(figures, names)
  local all = {}
  for _, name in ipairs(names) do
    local figure = figures[name]
    local is_word = table.find({ "easy", "normal", "hard" }, figure)
    all[#all + 1] = figure and name .. " " .. (is_word and game.def("core:" .. figure).name or figure) or nil
  end
  return all
end

---@param thing Thing
---@return { label: string, value: string }[]
function secrets.of(thing)
  local lines, stats = {}, thing.stats

  ---@param label string
  ---@param parts string[]
  local function add(label, parts)
    if #parts > 0 then
      table.insert(lines, { label = label, value = table.concat(parts, ", ") })
    end
  end

  add("Gives", gifts(thing))
  if stats.lock then
    local ways = difficulties(stats.lock, { "pick", "force" })
    ways[#ways + 1] = stats.lock.key and stats.lock.key.name or nil
    add("Lock", ways)
  end
  add(thing.tags.trap and "Trap" or "Checks", difficulties(stats, { "search", "listen", "find", "disarm" }))
  for _, trap in ipairs(thing.at and not thing.tags.trap and game.things_at(thing.at, "trap") or {}) do
    if trap.state == "hidden" or trap.state == "found" then
      add("Trap", { trap.name, table.unpack(difficulties(trap.stats, { "find", "disarm" })) })
    end
  end
  return lines
end

rules.on("status", { id = "study-secrets", stage = "study" }, function(study)
  for _, line in ipairs(not study.actor.tags.creature and secrets.of(study.actor) or {}) do
    game.describe("Secrets", line.label, line.value)
  end
end)

return secrets

-- What the referee reads of a thing that is no creature: what it gives, and the figures of its lock and its traps.

local secrets = {}

---The word that goes before each difficulty.
local WAYS = {
  pick = game.text("pick"),
  force = game.text("force"),
  search = game.text("search"),
  listen = game.text("listen"),
  find = game.text("find"),
  disarm = game.text("disarm"),
}

---@alias Secret Words|Thing|Definition

---@param step { name: string, value: any }
---@return Secret?
local function gift_of(step)
  local name, value = step.name:match("[^:]*$"), step.value
  if name == "give" then
    local item = value.item
    local gold = item.gold or game.def(item.is).stats.gold
    return gold and game.text("%s gold", gold) or item.name or game.def(item.is)
  elseif name == "reward" and value.gold then
    return value.shared and game.text("%s gold", value.gold) or game.text("%s gold each", value.gold)
  elseif name == "reward" and value.xp then
    return value.shared and game.text("%s XP", value.xp) or game.text("%s XP each", value.xp)
  elseif name == "roll" then
    return value.kind == "tables" and game.text("a roll from %s", value) or "a roll"
  elseif name == "draw" then
    return value.kind == "tables" and game.text("a draw from %s", value) or "a draw"
  elseif name ~= "say" then
    return "more by its script"
  end
end

---@param thing Thing
---@return Secret[]
local function gifts(thing)
  local all = {}
  for _, item in ipairs(thing.inventory) do
    table.insert(all, item.stats.gold and game.text("%s gold", item.stats.gold) or item)
  end
  for _, step in ipairs(not thing.stats.open and thing.stats.loot or {}) do
    all[#all + 1] = gift_of(step)
  end
  return all
end

---Such as `pick 20, force hard`.
---@param figures table<string, any>
---@param names string[]
---@return Secret[]
local function difficulties(figures, names)
  local all = {}
  for _, name in ipairs(names) do
    local figure = figures[name]
    local is_word = table.find({ "easy", "normal", "hard" }, figure)
    all[#all + 1] = figure and game.text("%s %s", WAYS[name], is_word and game.def("core:" .. figure) or figure) or nil
  end
  return all
end

---@param thing Thing
---@return { label: string, value: Phrase }[]
function secrets.of(thing)
  local lines, stats = {}, thing.stats

  ---@param label string
  ---@param parts Secret[]
  local function add(label, parts)
    if #parts > 0 then
      table.insert(lines, { label = label, value = game.list(parts) })
    end
  end

  add("Gives", gifts(thing))
  if stats.lock then
    local ways = difficulties(stats.lock, { "pick", "force" })
    ways[#ways + 1] = stats.lock.key or nil
    ways[#ways + 1] = not stats.lock.pick and game.text("cannot be picked") or nil
    ways[#ways + 1] = not stats.lock.force and game.text("cannot be forced") or nil
    add("Lock", ways)
  end
  add(thing.tags.trap and "Trap" or "Checks", difficulties(stats, { "search", "listen", "find", "disarm" }))
  for _, trap in ipairs(thing.at and not thing.tags.trap and game.things_at(thing.at, "trap") or {}) do
    if trap.state == "hidden" or trap.state == "found" then
      add("Trap", { trap, table.unpack(difficulties(trap.stats, { "find", "disarm" })) })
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

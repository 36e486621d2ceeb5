-- Each hero has one Search of a chest, a body or a hiding place. What all of them miss stays lost.

local core = require("core")

rules.fields("thing", {
  retry_search = {
    type = "flag",
    help = "Outside a fight, a hero may search it again. Left out, only if the dungeon may depend on it.",
  },
})

---Steps of `loot` that give nothing but words and riches.
local MERE_LOOT = { say = true, roll = true, draw = true, reward = true }

---Gold, potions, scrolls, weapons and magic gear, but not a key or an idol.
---@param item Thing
---@return boolean
local function is_treasure(item)
  local stats = item.stats
  local useful = stats.gold or stats.price or stats.spell or stats.slot or stats.modifiers or item.tags.healing
  return useful ~= nil and not stats.found and not game.is_scripted(item)
end

---Whether a dungeon might become impossible to finish if this were never opened.
---@param thing Thing
---@return boolean
local function may_be_needed(thing)
  for _, item in ipairs(thing.inventory) do
    if not is_treasure(item) then
      return true
    end
  end
  for _, step in ipairs(thing.stats.loot or {}) do
    if not MERE_LOOT[step.name] then
      return true
    end
  end
  return thing.tags.door or game.is_scripted(thing)
end

---@param thing Thing
---@return boolean
local function allows_retry(thing)
  if thing.stats.retry_search == nil then
    return may_be_needed(thing)
  end
  return thing.stats.retry_search
end

rules.on("action", { id = "one-search-each", stage = "allow", tag = "search", target = "searchable" }, function(deed)
  if core.has_tried(deed.actor, "search", deed.target) and not allows_retry(deed.target) then
    deed:cancel("Already searched it")
  end
end)

rules.condition("searched-in-vain", {
  help = "Every hero has had its Search of this thing, and none found anything.",
  value = { type = "thing", required = true },
  run = function(id, about)
    local thing = core.who(id, about)[1]
    if not thing or thing.stats.searched then
      return false
    end
    for _, hero in ipairs(core.heroes()) do
      if not core.has_tried(hero, "search", thing) then
        return false
      end
    end
    return true
  end,
})

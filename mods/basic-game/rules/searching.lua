-- Each hero has one Search of a chest, a body or a hiding place. What all of them miss stays lost,
-- unless the dungeon may depend on it.

local core = require("core")

rules.fields("thing", {
  retry_search = {
    type = "flag",
    help = "A hero may search it again outside a fight. Left out, the last try succeeds if the dungeon may need it.",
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
  return game.is_scripted(thing)
end

---@param thing Thing
---@return boolean
local function all_have_tried(thing)
  for _, hero in ipairs(core.heroes()) do
    if not core.has_tried(hero, "search", thing) then
      return false
    end
  end
  return true
end

---Whether the party has run out of tries at something that it must not lose. Until then, such a thing is treated like
---any other, or the players could tell what a shut chest holds.
---@param thing Thing
---@return boolean
local function is_last_chance(thing)
  return thing.stats.retry_search == nil and not thing.tags.door and all_have_tried(thing) and may_be_needed(thing)
end

---@param thing Thing
---@return boolean
local function allows_retry(thing)
  if thing.stats.retry_search ~= nil then
    return thing.stats.retry_search
  end
  -- The last chance may have been lost to a rule that cancelled the roll.
  return thing.tags.door or is_last_chance(thing)
end

rules.on("action", { id = "one-search-each", stage = "allow", tag = "search", target = "searchable" }, function(deed)
  if core.has_tried(deed.actor, "search", deed.target) and not allows_retry(deed.target) then
    deed:cancel("Already searched it")
  end
end)

rules.on("check", { id = "last-search-finds", stage = "judge", tag = { "search", "searchable" } }, function(check)
  local thing = check.with --[[@as Thing]]
  if not check.success and is_last_chance(thing) then
    check:succeed("One last look")
  end
end)

rules.condition("searched-in-vain", {
  help = "Every hero has had its Search of this thing, and none found anything.",
  wording = "every hero has searched {value} in vain",
  value = { type = "thing", required = true },
  run = function(id, about)
    local thing = core.who(id, about)[1]
    return thing ~= nil and not thing.stats.searched and all_have_tried(thing)
  end,
})

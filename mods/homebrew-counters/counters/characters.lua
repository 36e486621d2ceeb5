-- Character monsters: those with a name, who get away when they are losing and come back for more.

local arrivals = require("homebrew-counters.counters.arrivals")
local core = require("core")

---The greatest threat of a new one.
local THREAT = 6

-- A grudge does not outlast its dungeon.
rules.on("dungeon", { id = "nobody-at-large", stage = "start", priority = -100 }, function()
  storage.at_large, storage.names_used = nil, nil
end)

---@param item Thing
---@return boolean
local function is_needed(item)
  for _, counter in ipairs(game.things("openable")) do
    if counter.stats.lock and counter.stats.lock.key == game.def(item.is) then
      return true
    end
  end
  return table.find(item.stats.roles or {}, "key") ~= nil or item.stats.found ~= nil or game.is_scripted(item)
end

---@param monster Thing
---@return boolean
local function is_last_foe(monster)
  for _, other in ipairs(game.things("creature")) do
    if other ~= monster and other.standing and other.side ~= "heroes" and other.side ~= "neutral" then
      return false
    end
  end
  return true
end

---Whether a key, a trigger or the dungeon's ending depends on it.
---@param monster Thing
---@return boolean
local function must_stay(monster)
  for _, item in ipairs(monster.inventory) do
    if is_needed(item) then
      return true
    end
  end
  local stats = monster.stats
  return game.is_scripted(monster)
    or (stats.when_defeated or stats.loot or stats.examine) ~= nil
    or game.dungeon("victory") == "all-defeated" and is_last_foe(monster)
end

rules.condition("free-to-escape", {
  help = "The actor is a character monster that can move, and on which nothing in the dungeon depends.",
  wording = "it is a character monster that is free to escape",
  run = function(_, about)
    local actor = about.actor
    return actor and actor.tags["character-monster"] and actor.stats.speed > 0 and not must_stay(actor)
  end,
})

rules.condition("badly-hurt", {
  help = "The actor has half of its hit points, or fewer.",
  wording = "it has half of its hit points or fewer",
  run = function(_, about)
    local actor = about.actor
    return actor and actor.hp and actor.hp * 2 <= actor.max_hp
  end,
})

rules.step("escape", {
  help = "The actor leaves the board unbeaten, to heal and to wait for its chance.",
  wording = "It leaves the board unbeaten, and heals, to come back later",
  run = function(_, about)
    local monster, at_large = assert(about.actor, "`escape` needs an actor"), table.clone(storage.at_large or {})
    table.insert(at_large, monster)
    storage.at_large = at_large
    game.report("side", "%s ducks into a crack in the wall, swearing revenge", monster)
    for _, effect in ipairs(monster:effects()) do
      monster:remove_effect(effect.def)
    end
    monster:set_hp(monster.max_hp or 0)
    monster:forget()
    game.run({ { remove = "actor" } }, about)
    game.event("leave", { target = monster }):run()
  end,
})

---A name that nobody in this dungeon has had, living or dead.
---@param faction Definition
---@return string?
local function fresh_name(faction)
  local used, free = table.clone(storage.names_used or {}), {}
  for _, monster in ipairs(game.things("monster")) do
    used[monster.name] = true
  end
  for _, name in ipairs(faction.stats.names or {}) do
    if not used[name] then
      free[#free + 1] = name
    end
  end
  local name = #free > 0 and free[game.random(#free)] or nil
  if name then
    used[name] = true
  end
  storage.names_used = used
  return name
end

---@param square Square
---@return Thing
local function bring_back(square)
  local at_large = table.clone(storage.at_large)
  local monster = table.remove(at_large, 1)
  storage.at_large = at_large
  monster:put(square)
  -- It has come for the heroes, and no longer keeps to its old post.
  monster:set("ground", false)
  monster:set("route", false)
  game.say(game.text("%s is back, patched up and in a worse temper.", monster))
  return monster
end

---@param faction Definition
---@param square Square
---@return Thing
local function bring_new(faction, square)
  local leader = assert(core.recruit(faction.stats.leaders, THREAT))
  local monster = game.spawn({ is = leader.is.id, name = fresh_name(faction), tags = { "character-monster" } }, square)
  game.say(game.text("%s has heard about you, and has come to see to it personally.", monster))
  return monster
end

---@return boolean
local function is_anyone_at_large()
  return #(storage.at_large or {}) > 0
end

---The dungeon's faction, if it has leaders to send.
---@return Definition?
local function led_faction()
  local faction = core.faction()
  if faction and #(faction.stats.leaders or {}) > 0 then
    return faction
  end
end

rules.step("character-monster", {
  help = "A character monster that has escaped comes back, or else one of the faction's leaders arrives.",
  wording = "A character monster that has escaped comes back, or else one of the faction's leaders arrives",
  role = "spawns",
  run = function()
    local square, faction = arrivals.squares(1)[1], led_faction()
    if square and is_anyone_at_large() then
      arrivals.announce({ bring_back(square) })
    elseif square and faction then
      arrivals.announce({ bring_new(faction, square) })
    end
  end,
})

rules.condition("character-at-large", {
  help = "A character monster has escaped.",
  wording = "a character monster has escaped",
  run = is_anyone_at_large,
})
rules.condition("faction-has-leaders", {
  help = "The dungeon's faction has leaders to send.",
  wording = "the dungeon's faction has leaders to send",
  run = led_faction,
})

rules.condition("character-called", {
  help = "A new character monster has already been brought into this dungeon.",
  wording = "a new character monster has already come to this dungeon",
  run = function()
    return storage.names_used ~= nil
  end,
})

-- Doors, chests and their locks.

local checks = require("core.checks")
local fight = require("core.fight")
local gear = require("core.gear")
local items = require("core.items")
local rewards = require("core.rewards")
local traps = require("core.traps")

local counters = {}

---A counter, and with a double door its other leaf.
---@param counter Thing
---@return Thing[]
function counters.leaves(counter)
  local leaves = { counter }
  for _, other in ipairs(counter.tags.double and counter.at and game.things("double") or {}) do
    local apart = other.at - counter.at
    if math.abs(apart.x) + math.abs(apart.y) == 1 and other.stats.edge == counter.stats.edge then
      leaves[#leaves + 1] = other
    end
  end
  return leaves
end

---A field from whichever leaf has it, so that a double door's need be written once.
---@param counter Thing
---@param field string
---@return any
function counters.shared(counter, field)
  if not counter.tags.double then
    return counter.stats[field] or nil
  end
  for _, leaf in ipairs(counters.leaves(counter)) do
    if leaf.stats[field] then
      return leaf.stats[field]
    end
  end
end

---@param counter Thing
---@param field string
---@param value any
function counters.set_shared(counter, field, value)
  for _, leaf in ipairs(counters.leaves(counter)) do
    leaf:set(field, value)
  end
end

---@param counter Thing
local function stand_open(counter)
  counter:set("open", true)
  counter:set("icon", counter.stats.open_icon)
  if counter.tags.door then
    counter:set("blocks", "nothing")
    counter:set("searched", true)
    counter:reveal()
  end
end

---Whether some loot has items besides its gold. A table that stands alone may come up with nothing but gold.
---@param loot Steps
---@return boolean?
local function gives_items(loot)
  local has = {}
  for _, step in ipairs(loot) do
    has[step.name:match("[^:]*$")] = true
  end
  return has.give or has.reward and (has.roll or has.draw)
end

---Hands over what a chest, a body or a hiding place holds; with nobody there, it spills.
---@param thing Thing
---@param actor Thing?
function counters.empty(thing, actor)
  local loose = gear.loose(thing)
  for _, item in ipairs(loose) do
    if actor then
      items.find(actor, item)
    else
      item:put(thing.at)
    end
  end
  if thing.stats.loot then
    thing:set(rewards.WITH_ITEMS, actor ~= nil and #loose > 0 or gives_items(thing.stats.loot) or nil)
    game.run(thing.stats.loot, { actor = actor, target = actor, self = thing })
  end
end

---Opens a counter, whatever holds it shut. Whoever opens it gets what is inside.
---@param counter Thing
---@param actor Thing?
function counters.open(counter, actor)
  local opening = game.event("open", { actor = actor, target = counter })
  if counter.stats.open or not opening:run("before") then
    return
  end
  local leaves = counters.leaves(counter)
  for _, leaf in ipairs(leaves) do
    stand_open(leaf)
  end
  game.report("open", actor and "%s opens: %s" or "%2 opens", actor, counter)
  counters.empty(counter, actor)
  opening:run("after")
end

---The armed traps on a counter, known or not.
---@param counter Thing
---@return Thing[]
function counters.traps_on(counter)
  local armed = {}
  for _, leaf in ipairs(counters.leaves(counter)) do
    for _, trap in ipairs(traps.armed_at(leaf.at)) do
      armed[#armed + 1] = trap
    end
  end
  return armed
end

---As `open`, but a hero first sets off its traps, and one of those may jam it.
---@param counter Thing
---@param actor Thing
function counters.open_by_hand(counter, actor)
  local jammed = false
  if fight.is_hero(actor) then
    for _, trap in ipairs(counters.traps_on(counter)) do
      traps.spring(trap, actor)
      if trap.stats.jams and trap.state == "sprung" then
        jammed = true
      end
    end
  end
  if not jammed then
    counters.open(counter, actor.standing and actor or nil)
  end
end

rules.on("spawn", { id = "starts-open", target = "openable" }, function(spawn)
  local counter = spawn.target
  if counter.stats.open then
    counter:set("icon", counter.stats.open_icon)
    counter:set("blocks", counter.tags.door and "nothing" or nil)
  end
end)

---The lock that still holds a counter shut, if one does.
---@param counter Thing
---@return { pick: Difficulty?, force: Difficulty?, key: Definition? }?
function counters.lock_of(counter)
  local lock = not counter.stats.open and counters.shared(counter, "lock")
  if not lock or counters.shared(counter, "unlocked") or counters.shared(counter, "sealed") then
    return nil
  end
  return lock
end

---Lets a hero have another try at `search`, `listen` or `pick-lock`.
---@param actor Thing
---@param action string
---@param counter Thing
function counters.allow_retry(actor, action, counter)
  for _, leaf in ipairs(counters.leaves(counter)) do
    checks.note_try(actor, action, leaf, false)
  end
end

---@param counter Thing
function counters.unlock(counter)
  counters.set_shared(counter, "unlocked", true)
  game.report("open", "%s: the lock gives way", counter)
end

---@param actor Thing
---@param key Definition?
---@return boolean
local function has_key(actor, key)
  for _, item in ipairs(actor.inventory) do
    if key and item.is == key.id then
      return true
    end
  end
  return false
end

---@param counter Thing
---@return boolean
local function needs_searching(counter)
  return counter.stats.search ~= nil and not counter.stats.searched
end

rules.action("open", {
  label = "Open",
  help = "Open a door or a chest. Straight after a move it costs nothing.",
  icon = "door-open",
  order = 60,
  learn = "never",
  tags = { "ends-move" },
  target = "thing",
  reach = "touch",
  needs = { "openable" },

  refuse = function(deed)
    local counter = deed.target
    local lock = counters.lock_of(counter)
    -- The only door that a monster can open is a secret one, since it knows the catch.
    if counter.stats.open or not counter.standing or not (fight.is_hero(deed.actor) or counter.tags.secret) then
      return true
    elseif counters.shared(counter, "sealed") then
      return "It will not budge"
    elseif needs_searching(counter) and fight.is_hero(deed.actor) then
      return "Search it first"
    elseif lock and not has_key(deed.actor, lock.key) then
      return "It is locked"
    end
  end,

  run = function(deed)
    counters.open_by_hand(deed.target, deed.actor)
  end,
})

local HOPELESS = { pick = "No pick will ever turn this lock", force = "Nothing will break it" }

---Friends who are near enough to put a shoulder to it.
---@param actor Thing
---@param counter Thing
---@return Thing[]
local function shoulders(actor, counter)
  local helpers = {}
  for _, friend in ipairs(actor:allies()) do
    if friend:touches(counter) or friend:touches(actor) then
      helpers[#helpers + 1] = friend
    end
  end
  return helpers
end

---@param name "pick-lock"|"force"
---@param way "pick"|"force" The field of the lock that it goes by.
---@param action Action
local function declare_lock_action(name, way, action)
  action.tags, action.target, action.reach, action.needs = { "main" }, "thing", "touch", { "openable" }
  action.offered = fight.is_hero

  function action.refuse(deed)
    local lock = counters.lock_of(deed.target)
    if not lock or needs_searching(deed.target) then
      return true
    elseif not lock[way] then
      return HOPELESS[way]
    elseif way == "pick" and checks.has_tried(deed.actor, name, deed.target) then
      return "This lock has beaten you"
    end
  end

  function action.preview(deed)
    checks.preview_test(deed.actor, name, assert(counters.lock_of(deed.target))[way], deed.target)
  end

  function action.run(deed)
    local counter = deed.target
    for _, leaf in ipairs(counters.leaves(counter)) do
      checks.note_try(deed.actor, name, leaf)
    end
    local terms = { helpers = way == "force" and shoulders(deed.actor, counter) or nil }
    if checks.test(deed.actor, name, assert(counters.lock_of(counter))[way], counter, "skill", terms).success then
      counters.unlock(counter)
    end
  end

  action.learn = "never"
  rules.action(name, action)
end

declare_lock_action("pick-lock", "pick", { label = "Pick lock", help = "Work a lock open.", icon = "key", order = 61 })
declare_lock_action("force", "force", { label = "Force", help = "Break a lock.", icon = "hammer", order = 62 })

return counters

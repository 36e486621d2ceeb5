-- The `search` and `listen` actions.

local checks = require("core.checks")
local counters = require("core.counters")
local fight = require("core.fight")
local gear = require("core.gear")

---How far around itself a hero searches for traps and secret doors.
local SEARCH_RADIUS = 2

---@param actor Thing
local function search_around(actor)
  local found = false
  for _, thing in ipairs(game.things()) do
    local near = thing.hidden and game.distance(actor, thing) <= SEARCH_RADIUS and game.sees(actor, thing)
    if near and thing.tags.trap and game.is_open(thing.at) then
      found = game.find_trap(thing, actor) or found
    elseif near and thing.tags.counter and checks.unseen(actor, "search", thing.stats.search, thing).success then
      found = true
      thing:set("searched", true)
      thing:reveal()
      game.report("search", "%s finds: %s", actor, thing)
    end
  end
  if not found then
    game.report("search", "%s finds nothing", actor)
  end
end

---Looks for the traps on a counter, and gives whether the party now knows of one.
---@param actor Thing
---@param counter Thing
---@return boolean
local function look_for_traps(actor, counter)
  local known = false
  for _, trap in ipairs(counters.traps_on(counter)) do
    game.find_trap(trap, actor)
    known = known or not trap.hidden
  end
  return known
end

---The roll for the counter itself, which no trap has any part in. What opens without a search calls for none.
---@param actor Thing
---@param counter Thing
---@return boolean
local function passes_search(actor, counter)
  if counter.stats.search then
    return checks.test(actor, "search", counter.stats.search, counter).success == true
  elseif counter.tags.openable then
    return true
  end
  return checks.unseen(actor, "search", nil, counter).success == true
end

---A trap that stays hidden must change nothing that the players are told or offered, so only a known one counts here.
---@param actor Thing
---@param counter Thing
local function search_counter(actor, counter)
  for _, leaf in ipairs(counters.leaves(counter)) do
    checks.note_try(actor, "search", leaf)
  end
  if not passes_search(actor, counter) then
    game.report("search", "%s finds nothing", actor)
    return
  end

  local trap_is_known = look_for_traps(actor, counter)
  -- A search that was only for traps, and showed none, settles nothing: the next hero may have sharper eyes.
  if trap_is_known or counter.stats.search or not counter.tags.openable then
    counters.set_shared(counter, "searched", true)
  end

  if not counter.tags.openable then
    local bare = #gear.loose(counter) == 0 and not counter.stats.loot
    game.report("search", bare and "%2: there is nothing to find" or "%s goes through: %s", actor, counter)
    counters.empty(counter, actor)
  elseif counters.lock_of(counter) then
    game.report("search", "%2: it is locked", actor, counter)
  elseif trap_is_known then
    return
  elseif counter.stats.search and not counter.tags.door and not counter.stats.sealed then
    counters.open_by_hand(counter, actor)
  else
    game.report("search", "%2: no lock, and no sign of a trap", actor, counter)
  end
end

rules.action("search", {
  label = "Search",
  help = "Search a door, a chest or a body next to you, or the ground within two squares.",
  icon = "magnify",
  order = 40,
  learn = "never",
  tags = { "main" },
  target = "thing",
  optional = true,
  reach = "touch",
  needs = { "searchable" },
  offered = fight.is_hero,

  refuse = function(deed)
    local counter = deed.target
    if not counter then
      return false
    elseif counter.stats.open or counter.stats.searched then
      return true
    -- What must be searched to be opened may be tried again, once there is leisure.
    elseif checks.has_tried(deed.actor, "search", counter) and (fight.fighting() or not counter.stats.search) then
      return "Already searched it"
    end
  end,

  preview = function(deed)
    if deed.target and deed.target.stats.search then
      checks.preview_test(deed.actor, "search", deed.target.stats.search, deed.target)
    end
  end,

  run = function(deed)
    if deed.target then
      search_counter(deed.actor, deed.target)
    else
      search_around(deed.actor)
    end
  end,
})

rules.action("listen", {
  label = "Listen",
  help = "Put an ear to a door. One try each.",
  icon = "ear-hearing",
  order = 41,
  learn = "never",
  tags = { "main" },
  target = "thing",
  reach = "touch",
  needs = { "door" },
  offered = fight.is_hero,

  refuse = function(deed)
    local door = deed.target
    if door.stats.open or door.stats.heard then
      return true
    elseif checks.has_tried(deed.actor, "listen", door) then
      return "Already listened here"
    end
  end,

  preview = function(deed)
    checks.preview_test(deed.actor, "listen", counters.shared(deed.target, "listen"), deed.target)
  end,

  run = function(deed)
    local actor, door = deed.actor, deed.target
    for _, leaf in ipairs(counters.leaves(door)) do
      checks.note_try(actor, "listen", leaf)
    end
    local sounds = counters.shared(door, "sounds")
    if checks.test(actor, "listen", counters.shared(door, "listen"), door).success and sounds then
      counters.set_shared(door, "heard", true)
      game.run(sounds, { actor = actor, target = actor, self = door })
    else
      game.report("listen", "%s hears nothing", actor)
    end
  end,
})

-- The `search` and `listen` actions.

local checks = require("core.checks")
local counters = require("core.counters")
local fight = require("core.fight")
local traps = require("core.traps")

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

---A trap that stays hidden must change nothing that the players are told.
---@param actor Thing
---@param counter Thing
local function search_counter(actor, counter)
  local difficulty, armed, rolls_for_itself = counter.stats.search, {}, false
  for _, leaf in ipairs(counters.leaves(counter)) do
    checks.note_try(actor, "search", leaf)
    for _, trap in ipairs(traps.armed_at(leaf.at)) do
      armed[#armed + 1], rolls_for_itself = trap, rolls_for_itself or trap.stats.find ~= nil
    end
  end
  local roll = difficulty and checks.test or checks.unseen
  local sure = not difficulty and rolls_for_itself or roll(actor, "search", difficulty, counter).success
  for _, trap in ipairs(sure and armed or {}) do
    game.find_trap(trap, actor)
    sure = sure and not trap.hidden
  end
  if not sure then
    game.report("search", "%s finds nothing", actor)
    return
  end
  counters.set_shared(counter, "searched", true)
  if not counter.tags.openable then
    local bare = #counter.inventory == 0 and not counter.stats.loot
    game.report("search", bare and "%2: there is nothing to find" or "%s goes through: %s", actor, counter)
    counters.empty(counter, actor)
  elseif counters.lock_of(counter) then
    game.report("search", "%2: it is locked", actor, counter)
  elseif #armed == 0 and difficulty and not counter.tags.door and not counter.stats.sealed then
    counters.open(counter, actor)
  elseif #armed == 0 then
    game.report("search", "%2: no lock, and no trap", actor, counter)
  end
end

rules.action("search", {
  label = "Search",
  help = "Search a door, a chest or a body next to you, or the ground within two squares.",
  icon = "magnify",
  order = 40,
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
      checks.preview(deed.actor, "search", deed.target.stats.search, deed.target)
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

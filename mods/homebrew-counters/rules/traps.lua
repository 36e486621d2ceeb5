-- Discover trap and Deactivate trap. Any hero may try them, beside whatever the rule set offers.

local core = require("core")
local skills = require("homebrew-counters.rules.skills")

local USUAL_DIFFICULTY, SEARCH_RADIUS = 8, 2
---A bot leaves a trap to the rule set's own way, if there is one, unless its chance is this good.
local FAIR_CHANCE = 0.5

rules.fields("traps", {
  trap_difficulty = { type = "whole", help = "What a d12 must meet to discover or deactivate it. Left out, 8." },
})
rules.fields("counters", {
  trap_difficulty = { type = "whole", help = "What a d12 must meet to discover it, if it is secret. Left out, 8." },
})

---@param thing Thing
---@return integer
local function difficulty_of(thing)
  return thing.stats.trap_difficulty or USUAL_DIFFICULTY
end

---@param actor Thing
---@param thing Thing
---@return boolean found
local function bring_to_light(actor, thing)
  if thing.tags.trap then
    -- With no finder named, the rule set makes no roll of its own.
    return game.find_trap(thing)
  elseif thing.tags.counter and (thing.tags.secret or thing.stats.search) then
    thing:set("searched", true)
    thing:reveal()
    game.report("search", "%s finds: %s", actor, thing)
    return true
  end
  return false
end

rules.action("discover-trap", {
  label = "Discover traps",
  help = "A d12 plus the skill finds traps and secret doors within two squares. A 12 improves the skill.",
  icon = "eye",
  order = 43,
  learn = "never",
  tags = { "main" },
  offered = skills.is_hero,

  -- It may be aimed at a door or a chest, to tick that one off. The search is the same.
  target = "thing",
  optional = true,
  reach = "touch",
  needs = { "openable" },

  refuse = function(deed)
    return deed.target ~= nil and (deed.target.stats.open or deed.target.stats.looked_over)
  end,

  run = function(deed)
    local actor, found = deed.actor, false
    -- One roll with no target, so that it tells the players nothing about what there is to find.
    local roll = skills.roll(actor, "discover_trap")
    table.insert(roll.tags --[[@as string[] ]], "repeatable")
    local total = game.check(roll).total
    for _, thing in ipairs(game.things()) do
      local near = thing.hidden and game.distance(actor, thing) <= SEARCH_RADIUS and game.sees(actor, thing)
      found = near and total >= difficulty_of(thing) and bring_to_light(actor, thing) or found
    end
    for _, counter in ipairs(game.things("openable")) do
      if actor:touches(counter) or deed.target and counter.tags.double and game.distance(counter, deed.target) <= 1 then
        counter:set("looked_over", true)
      end
    end
    if not found then
      game.report("search", "%s finds nothing", actor)
    end
  end,
})

---@param actor Thing
---@param trap Thing
---@return Spec
local function attempt(actor, trap)
  return skills.roll(actor, "deactivate_trap", difficulty_of(trap), trap)
end

rules.action("deactivate-trap", {
  label = "Deactivate trap",
  help = "A d12 plus the skill makes a trap safe. A failure springs it, and a 12 improves the skill.",
  icon = "tools",
  order = 44,
  learn = "never",
  tags = { "main" },
  target = "thing",
  reach = "touch",
  needs = { "trap" },
  offered = skills.is_hero,

  refuse = function(deed)
    local trap = deed.target
    return trap.state ~= "found" or not (trap.stats.disarm or trap.stats.trap_difficulty) and "It has no catch to find"
  end,

  preview = function(deed)
    game.preview_check(attempt(deed.actor, deed.target))
  end,

  run = function(deed)
    local actor, trap = deed.actor, deed.target
    if not game.check(attempt(actor, trap)).success then
      game.run({ { spring = "self" } }, { actor = actor, self = trap })
    elseif game.disarm_trap(trap) then
      core.overcome(trap, "disarmed")
    end
  end,
})

rules.on("chore", { id = "look-for-traps", stage = "plan", target = "openable" }, function(chore)
  if not chore.target.stats.looked_over then
    local is_mine = skills.is_expert(chore.actor, "discover_trap", "discover-trap", chore.target)
    chore.action = is_mine and "discover-trap" or chore.action
  end
end)

rules.on("chore", { id = "deactivate-traps", stage = "plan", target = "trap" }, function(chore)
  local actor, trap = chore.actor, chore.target
  if trap.state == "found" and skills.is_expert(actor, "deactivate_trap", "deactivate-trap", trap) then
    if not actor:could("disarm", trap) or game.preview_check(attempt(actor, trap)) >= FAIR_CHANCE then
      chore.action = "deactivate-trap"
    end
  end
end)

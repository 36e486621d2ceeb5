-- The `examine` action: a closer look at something, or a hand on a lever.

local checks = require("core.checks")
local counters = require("core.counters")
local fight = require("core.fight")

---@param actor Thing
---@param thing Thing
local function use(actor, thing)
  local using = game.event("use", { actor = actor, target = thing })
  if not using:run("before") then
    return
  end
  game.report("examine", thing.stats.verb and "%1: %3 (%2)" or "%s examines: %s", actor, thing, thing.stats.verb)
  if thing.stats.each_hero then
    checks.note_try(actor, "examine", thing)
  else
    thing:set("examined", not thing.stats.reusable)
  end
  game.run(thing.stats.examine, { actor = actor, target = actor, self = thing })
  for _, id in ipairs(type(thing.stats.opens) == "table" and thing.stats.opens or {}) do
    local worked = type(id) == "string" and game.thing(id)
    if worked and worked.tags.openable then
      counters.open(worked)
    end
  end
  game.touch(thing, actor)
  using:run("after")
end

rules.action("examine", {
  label = "Examine",
  help = "Take a closer look, or try a handle.",
  icon = "eye",
  order = 63,
  learn = "never",
  tags = { "main" },
  target = "thing",
  reach = "touch",
  offered = fight.is_hero,

  verb = function(deed)
    return deed.target.stats.verb
  end,

  refuse = function(deed)
    local thing = deed.target
    local invites = thing.stats.examine or thing.tags.usable
    local done = thing.stats.examined or checks.has_tried(deed.actor, "examine", thing)
    return not invites or done or thing.tags.creature and thing.standing
  end,

  preview = function(deed)
    checks.preview_steps(deed.actor, deed.target.stats.examine, deed.target)
  end,

  run = function(deed)
    use(deed.actor, deed.target)
  end,
})

-- Lying on the floor, it is worked by a hero's weight.
rules.on("step", { id = "tread-on-plate", tag = "trodden" }, function(step)
  for _, plate in
    ipairs(fight.is_hero(step.actor) and not step.actor.tags.flying and game.things_at(step.at, "trodden") or {})
  do
    if not plate.stats.examined then
      plate:reveal()
      use(step.actor, plate)
    end
  end
end)

rules.on("action", { id = "afford-slow", stage = "afford", tag = "examine" }, function(deed)
  local stats = deed.actor.stats
  if deed.target and deed.target.stats.slow and stats.parts < stats.turn_parts then
    deed:cancel("That takes a whole turn")
  end
end)

rules.on("action", { id = "pay-slow", stage = "pay", tag = "examine", priority = 10 }, function(deed)
  if deed.target.stats.slow then
    deed.actor:set("parts", 0)
  end
end)

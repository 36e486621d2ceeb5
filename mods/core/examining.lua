-- The `examine` action: a closer look at something, or a hand on a lever.

local checks = require("core.checks")
local fight = require("core.fight")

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
    local actor, thing = deed.actor, deed.target
    local use = game.event("use", { actor = actor, target = thing })
    if use:run("before") then
      game.report("examine", thing.stats.verb and "%1: %3 (%2)" or "%s examines: %s", actor, thing, thing.stats.verb)
      if thing.stats.each_hero then
        checks.note_try(actor, "examine", thing)
      else
        thing:set("examined", not thing.stats.reusable)
      end
      game.run(thing.stats.examine, { actor = actor, target = actor, self = thing })
      game.touch(thing, actor)
      use:run("after")
    end
  end,
})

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

-- A crossbow must be reloaded after each shot: on a later turn, with either a move or the next shot.

rules.on("attack", { id = "spend-bolt", tag = "reloads" }, function(attack)
  attack.actor:set("unloaded", true)
end)

rules.on("action", { id = "needs-reloading", stage = "allow", tag = { "shoot", "reloads" } }, function(deed)
  if deed.actor.stats.unloaded then
    deed:cancel("Reload first")
  end
end)

rules.action("reload", {
  label = "Reload",
  help = "Wind the crossbow. It takes as long as a move.",
  icon = "reload",
  order = 12,
  tags = { "minor" },

  offered = function(actor)
    return actor.stats.unloaded
  end,

  refuse = function(deed)
    return not deed.free and deed.actor.stats.acted and "Not in the turn of the shot"
  end,

  run = function(deed)
    deed.actor:set("unloaded", nil)
    game.report("reload", "%s reloads", deed.actor)
  end,
})

rules.define("tactics", "reload", {
  description = "Reloads an empty crossbow.",
  choose = function(actor)
    return actor.stats.unloaded and actor:can("reload") and "reload" or nil
  end,
})

-- A turn is one walk and one strike, in either order. A strike hits on 3 or more on a d6.

rules.kind("fighters", {
  base = "creature",
  help = "Anyone on the board.",
  fields = {
    pace = { type = "whole", min = 0, required = true, help = "How far it walks." },
    harm = { type = "dice", required = true, help = "The damage of its strike." },
  },
})

rules.on("turn", { stage = "before" }, function(turn)
  turn.actor:set("walked", nil)
  turn.actor:set("struck", nil)
end)

rules.action("walk", {
  role = "walk",
  target = "square",
  targets = function(deed)
    return deed.actor:reach(deed.actor.stats.pace)
  end,
  refuse = function(deed)
    local actor = deed.actor
    if actor.stats.walked then
      return "Already walked this turn"
    end
    return deed.at == actor.at or not actor:cost_to(deed.at, actor.stats.pace)
  end,
  run = function(deed)
    deed.actor:set("walked", true)
    deed.actor:walk(deed.at, deed.actor.stats.pace)
  end,
})

rules.action("strike", {
  target = "thing",
  reach = "touch",
  refuse = function(deed)
    if deed.actor.stats.struck then
      return "Already struck this turn"
    end
    return not (deed.target.standing and deed.actor:is_foe(deed.target))
  end,
  run = function(deed)
    local actor, target = deed.actor, deed.target
    actor:set("struck", true)
    if game.check({ actor = actor, target = target, dice = "d6", against = 3 }).success then
      game.damage({ actor = actor, target = target, amount = actor.stats.harm })
    end
  end,
})

rules.fields("dungeon", {
  to_the_death = { type = "flag", role = "ends-game", help = "The last side standing wins." },
})

rules.on("defeat", { stage = "after" }, function(defeat)
  local side = defeat.target.side
  if game.dungeon("to_the_death") and #game.creatures(side) == 0 then
    game.finish(side == "heroes" and "defeat" or "victory")
  end
end)

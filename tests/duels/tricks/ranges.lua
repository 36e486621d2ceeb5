-- Tricks with a range that only their refusal tells of.

local trick = require("trick")

trick.action("bolt", {
  on = "foe",
  wise = true,
  can = function(actor, foe)
    return game.distance(actor, foe) <= 4
  end,
  run = function(_, foe)
    trick.hurt(foe, 6)
  end,
})

trick.square("bolt", function(square, _, foe)
  return game.distance(square, foe) <= 4
end)

rules.state("creature", { grenades = { type = "whole", default = 0 } })

rules.action("grenade", {
  has = "grenadier",
  target = "square",
  tags = "main",
  reach = "sight",
  refuse = function(deed)
    return deed.actor.stats.grenades < 1 or game.distance(deed.actor, deed.at) > 3
  end,
  run = function(deed)
    deed.actor:set("grenades", deed.actor.stats.grenades - 1)
    for _, square in ipairs(game.burst(deed.at, 1)) do
      local caught = game.creature_at(square)
      if caught then
        trick.hurt(caught, 15)
      end
    end
  end,
})

trick.advise(function(actor, foes)
  if foes[1] and actor:can("grenade", foes[1].at) then
    return "grenade", foes[1].at
  end
end)

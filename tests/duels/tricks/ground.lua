-- Tricks that change the room, and no creature.

local trick = require("trick")

trick.action("turret", {
  once = true,
  wise = true,
  run = function(actor)
    game.spawn("turret", actor.at)
  end,
})

rules.on("round", {}, function()
  for _, ogre in ipairs(game.count("firing") > 0 and game.creatures("monsters") or {}) do
    trick.hurt(ogre, 2)
  end
end)

trick.action("kindle", {
  on = "foe",
  once = true,
  wise = true,
  run = function(_, foe)
    game.set_terrain(foe.at, "flames")
  end,
})

rules.on("turn", { stage = "before", actor = "creature" }, function(turn)
  if game.terrain(turn.actor.at).id == "tricks:flames" then
    trick.hurt(turn.actor, 2)
  end
end)

trick.action("conjure", {
  once = true,
  wise = true,
  run = function(actor)
    game.spawn("blade", actor)
  end,
})

-- Every third round a shadow falls on a hero who can sidestep, and in the next a rock lands there.
rules.on("turn", { stage = "before", actor = "monster" }, function()
  local shadow, hero = game.things("shadow")[1], game.things("sidestep")[1]
  if shadow and shadow.at then
    trick.hurt(hero, hero.at == shadow.at and 8 or 0)
    shadow:remove()
  elseif hero and game.round() % 3 == 1 then
    game.spawn("shadow", hero.at)
  end
end)

trick.square("sidestep", function(square)
  return not game.things_at(square, "shadow")[1]
end)

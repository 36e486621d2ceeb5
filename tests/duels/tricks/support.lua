-- Foes who do little harm themselves, and much for their side.

local trick = require("trick")

trick.action("mend", {
  on = "friend",
  run = function(_, friend)
    friend:heal(2)
  end,
})

trick.action("spur", {
  on = "friend",
  run = function(_, friend)
    friend:apply("spurred", { turns = 1 })
  end,
})

trick.action("summon", {
  can = function()
    return game.round() % 3 == 1
  end,
  run = function(actor)
    game.spawn("imp", actor.at)
  end,
})

rules.on("turn", { stage = "before", actor = "nest" }, function(turn)
  if game.round() % 3 == 1 then
    game.spawn("imp", turn.actor.at)
  end
end)

rules.on("damage", { actor = "monster" }, function(hit)
  hit:add(hit.actor.tags.spurred and 8 or 0, "Spurred")
  for _, friend in ipairs(hit.actor:allies()) do
    hit:add(friend.tags.drums and 6 or 0, "Drums")
  end
end)

rules.on("damage", { stage = "reduce", target = "monster" }, function(hit)
  for _, friend in ipairs(hit.target:allies()) do
    hit:add(friend.tags.shields and -2 or 0, "Shielded")
  end
end)

-- Tricks whose worth hangs on how often their taker is struck.

local trick = require("trick")

rules.on("turn", { stage = "before", actor = "hero" }, function(turn)
  turn.actor:remove_effect("open")
  turn.actor:remove_effect("cowering")
end)

-- Each of its blows does 5 more, and each blow at it 3 more.
trick.action("reckless", {
  on = "foe",
  wise = true,
  run = function(actor, foe)
    actor:apply("open")
    if game.roll("d20") >= 10 then
      trick.hurt(foe, game.roll("d8") + 5)
    end
  end,
})

rules.on("damage", { target = "open" }, function(hit)
  hit:add(3, "Open")
end)

-- It stops every blow, and so every stun. The foe strikes a friend instead.
trick.action("cower", {
  run = function(actor)
    actor:apply("cowering")
  end,
})

rules.on("attack", { stage = "before", target = "cowering" }, function(attack)
  attack:cancel("Cowering")
end)

rules.on("damage", { stage = "after", actor = "stuns" }, function(hit)
  hit.target:apply("stunned", { turns = 1 })
end)

-- Few blows come to the question, and the answer costs nothing.
trick.action("lunge", {
  on = "foe",
  run = function(_, target)
    if game.roll("3d6") > 9 then
      return
    end
    local advice = target.stats.tactics[1] == game.def("by-the-book") and function()
      return "dodge"
    end or nil
    local how = game.ask({ actor = target, text = "Defend?", options = { "no", "dodge" }, bot = advice })
    if how == "no" or game.roll("3d6") > 8 then
      trick.hurt(target, game.roll("4d6"))
    end
  end,
})

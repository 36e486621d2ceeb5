-- Tricks whose gain or price comes rounds later. A plain blow deals about 2.5 on average.

local trick = require("trick")

local hurt = trick.hurt

trick.action("fuse", {
  on = "foe",
  once = true,
  wise = true,
  run = function(_, foe)
    foe:apply("fuse", { turns = 5 })
  end,
})

trick.action("loan", {
  on = "foe",
  once = true,
  free = true,
  run = function(actor, foe)
    hurt(foe, 4)
    actor:apply("fuse", { turns = 5 })
  end,
})

trick.action("timer", {
  on = "foe",
  once = true,
  wise = true,
  run = function(_, foe)
    foe:set("timer", 5)
  end,
})

rules.on("turn", { stage = "before", actor = "monster" }, function(turn)
  local left = turn.actor.stats.timer
  if left then
    turn.actor:set("timer", left > 1 and left - 1 or nil)
    hurt(turn.actor, left == 1 and 20 or 0)
  end
end)

trick.action("rage", {
  once = true,
  free = true,
  run = function(actor)
    actor:apply("rage", { turns = 5 })
  end,
})

rules.on("damage", { actor = "raging" }, function(hit)
  hit:add(1, "Rage")
end)

rules.on("check", { tag = "attack", target = "spent" }, function(check)
  check:add(8, "Spent")
end)

rules.on("effect", { stage = "end" }, function(effect)
  if effect.target.standing and effect.with.id == "tricks:fuse" then
    hurt(effect.target, 20)
  elseif effect.target.standing and effect.with.id == "tricks:rage" then
    effect.target:apply("spent")
  end
end)

trick.action("pact", {
  on = "foe",
  once = true,
  free = true,
  run = function(actor, foe)
    hurt(foe, 8)
    actor:apply("burning")
  end,
})

rules.on("turn", { stage = "before", actor = "burning" }, function(turn)
  hurt(turn.actor, 2)
end)

rules.on("spawn", { target = "douse" }, function(spawn)
  spawn.target:apply("burning")
end)

trick.action("douse", {
  wise = true,
  can = function(actor)
    return actor.tags.burning
  end,
  run = function(actor)
    actor:remove_effect("burning")
  end,
})

trick.action("overreach", {
  on = "foe",
  wise = true,
  run = function(actor, foe)
    hurt(foe, 8)
    actor:set("owes", true)
  end,
})

trick.action("unleash", {
  of = "charge",
  on = "foe",
  wise = true,
  can = function(actor)
    return (actor.stats.count or 0) >= 3
  end,
  run = function(actor, foe)
    actor:set("count", 0)
    hurt(foe, 20)
  end,
})

trick.action("charge", { wise = true, run = trick.count })

trick.action("ritual", {
  on = "foe",
  wise = true,
  run = function(actor, foe)
    hurt(foe, trick.count(actor) == 4 and 99 or 0)
  end,
})

trick.action("grow", {
  on = "foe",
  wise = true,
  run = function(actor, foe)
    hurt(foe, trick.count(actor))
  end,
})

trick.action("stagger", {
  on = "foe",
  wise = true,
  can = function(_, foe)
    return not foe.tags["loses-turn"]
  end,
  run = function(_, foe)
    if trick.count(foe) % 3 == 0 then
      foe:apply("stunned", { turns = 6 })
    end
  end,
})

-- Three forms, each of which opens the next. The last deals 18.
for _, step in ipairs({ { nil, "crouch" }, { "crouch", "spring" }, { "spring", nil } }) do
  trick.action(step[2] or "pounce", {
    of = "forms",
    on = "foe",
    wise = true,
    can = function(actor)
      return actor.stats.form == step[1]
    end,
    run = function(actor, foe)
      actor:set("form", step[2])
      hurt(foe, step[2] and 0 or 18)
    end,
  })
end

-- It is counted in an effect, and the third deals 18.
trick.action("brand", {
  on = "foe",
  wise = true,
  run = function(_, foe)
    local brand = foe:effect("branded")
    local count = (brand and brand.data or 0) % 3 + 1
    foe:apply("branded", { data = count })
    hurt(foe, count == 3 and 18 or 0)
  end,
})

-- It is counted in storage, and the third deals 18.
trick.action("pool", {
  on = "foe",
  wise = true,
  run = function(_, foe)
    storage.pool = ((storage.pool or 0) + 1) % 3
    hurt(foe, storage.pool == 0 and 18 or 0)
  end,
})

trick.action("tide", {
  on = "foe",
  wise = function()
    return game.round() % 2 == 0
  end,
  run = function(_, foe)
    hurt(foe, game.round() % 2 == 0 and 6 or 0)
  end,
})

trick.action("wither", {
  on = "foe",
  wise = true,
  can = function(_, foe)
    return foe.hp > 6
  end,
  run = function(_, foe)
    foe:set("max_hp", foe.max_hp - 6)
  end,
})

-- It would take away every blow of a foe who did not know how to get up.
trick.action("trip", {
  on = "foe",
  can = function(_, target)
    return not target.tags.prone
  end,
  run = function(_, target)
    target:apply("prone")
  end,
})

trick.action("get-up", {
  of = "prone",
  free = true,
  run = function(actor)
    actor:remove_effect("prone")
  end,
})

rules.on("check", { tag = "attack", actor = "prone" }, function(check)
  check:add(-20, "Prone")
end)

-- It turns aside every blow for a round, and costs about as much as one.
trick.action("hunker", {
  run = function(actor)
    actor:apply("hunkered")
    trick.hurt(actor, 2)
  end,
})

trick.action("sulk", { of = "maul", run = function() end })

trick.action("maul", {
  on = "foe",
  run = function(_, target)
    if not target.tags.hunkered and game.roll("d20") >= 10 then
      trick.hurt(target, game.roll("d8"))
    end
  end,
})

rules.on("turn", { stage = "before", actor = "hunkered" }, function(turn)
  turn.actor:remove_effect("hunkered")
end)

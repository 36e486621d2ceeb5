-- Tricks for a fight of two against two, where it is the hero's mate who gains.

local trick = require("trick")

trick.action("aura", {
  once = true,
  wise = true,
  run = function(actor)
    actor:apply("aura")
  end,
})

trick.action("inspire", {
  on = "friend",
  wise = true,
  run = function(_, friend)
    friend:apply("inspired", { turns = 1 })
  end,
})

trick.action("expose", {
  on = "foe",
  wise = true,
  run = function(_, foe)
    foe:apply("exposed", { rounds = 1 })
  end,
})

rules.on("damage", { actor = "mate" }, function(hit)
  local friend = hit.actor:allies()[1]
  hit:add(friend and friend.tags.shining and 6 or 0, "Aura")
  hit:add(hit.actor.tags.inspired and 12 or 0, "Inspired")
  hit:add(hit.target.tags.exposed and 10 or 0, "Exposed")
end)

trick.action("oil", {
  on = "foe",
  wise = true,
  run = function(_, foe)
    foe:apply("oiled")
  end,
})

trick.action("ignite", {
  of = "mate",
  on = "foe",
  wise = true,
  can = function(_, foe)
    return foe.tags.oiled
  end,
  run = function(_, foe)
    foe:remove_effect("oiled")
    trick.hurt(foe, 14)
  end,
})

trick.action("urge", {
  on = "friend",
  free = true,
  wise = true,
  can = function(actor)
    return (actor.stats.count or 0) < 5
  end,
  run = function(actor, friend)
    trick.count(actor)
    game.extra_turn(friend)
  end,
})

trick.action("taunt", {
  on = "foe",
  free = true,
  wise = true,
  can = function(_, foe)
    return not foe.tags.taunted
  end,
  run = function(actor, foe)
    foe:apply("taunted", { turns = 1, source = actor })
  end,
})

rules.on("check", { tag = "attack", actor = "taunted" }, function(check)
  check:add(check.actor:effect("taunted").source == check.target and 0 or -8, "Taunted")
end)

-- The hero takes the blows that are meant for its mate: for a round, which gains nothing, or for good.
for name, rounds in pairs({ cover = 0, bond = 99 }) do
  trick.action(name, {
    on = "friend",
    once = name == "bond",
    wise = name == "bond",
    run = function(actor, friend)
      friend:apply("covered", { rounds = rounds, source = actor })
    end,
  })
end

rules.on("damage", { stage = "absorb", target = "covered" }, function(hit)
  local guard, total = hit.target:effect("covered").source, hit.total
  if guard and guard.standing then
    hit:add(-total, "Covered")
    trick.hurt(guard, total)
  end
end)

trick.action("lull", {
  on = "foe",
  once = true,
  wise = function(foes, target)
    return target == foes[2]
  end,
  run = function(_, foe)
    foe:apply("asleep")
  end,
})

rules.on("damage", { stage = "after", target = "asleep" }, function(hit)
  hit.target:remove_effect("asleep")
end)

trick.action("brace", {
  wise = function(foes)
    return foes[1] and foes[1].tags.winding
  end,
  run = function()
    for _, hero in ipairs(game.creatures("heroes")) do
      hero:apply("braced", { rounds = 0 })
    end
  end,
})

-- Against a hero who can brace, an ogre winds up in one round of four, and in the next it shakes the ground.
rules.on("turn", { stage = "before", actor = "monster" }, function(turn)
  local ogre = turn.actor
  if ogre:remove_effect("winding") then
    for _, hero in ipairs(game.creatures("heroes")) do
      trick.hurt(hero, hero.tags.braced and 0 or 6)
    end
    turn:cancel("Shakes the ground")
  elseif game.count("brace") > 0 and game.round() % 4 == 1 then
    ogre:apply("winding")
    turn:cancel("Winds up")
  end
end)

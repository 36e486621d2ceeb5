-- Tricks that show only when somebody falls.

local trick = require("trick")

for _, name in ipairs({ "undying", "deathless", "thirsty" }) do
  trick.action("be-" .. name, {
    once = true,
    wise = true,
    run = function(actor)
      actor:apply(name)
    end,
  })
end

rules.on("defeat", { target = "undying" }, function(defeat)
  defeat.target:remove_effect("undying")
  defeat.target:set_hp(20)
end)

-- The same, by taking the force out of the blow.
rules.on("damage", { stage = "absorb", target = "deathless" }, function(hit)
  if hit.total >= hit.target.hp then
    hit:add(-hit.total, "Deathless")
    hit.target:remove_effect("deathless")
    hit.target:set_hp(20)
  end
end)

rules.on("defeat", { actor = "thirsty" }, function(defeat)
  defeat.actor:heal(12)
end)

rules.on("defeat", { target = "phoenix" }, function(defeat)
  defeat.target:untag("phoenix")
  defeat.target:set_hp(defeat.target.max_hp)
end)

rules.on("defeat", { target = "necromancer" }, function()
  for _, thrall in ipairs(game.things("thrall")) do
    thrall:set_hp(0)
  end
end)

trick.action("prime", {
  on = "foe",
  once = true,
  wise = true,
  run = function(_, foe)
    foe:apply("primed")
  end,
})

rules.on("defeat", { target = "primed" }, function()
  for _, ogre in ipairs(game.creatures("monsters")) do
    trick.hurt(ogre, 15)
  end
end)

rules.on("defeat", { target = "bomb" }, function(defeat)
  for _, hero in ipairs(game.creatures("heroes")) do
    trick.hurt(hero, game.distance(hero, defeat.target) <= 1 and 18 or 0)
  end
end)

trick.square("shy", function(square, _, foe)
  return foe.hp <= 8 and game.distance(square, foe) > 1
end)

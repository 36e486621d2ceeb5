-- Tricks that are offered in the middle of a blow.

local trick = require("trick")

-- It saves half a blow, and costs a whole one.
rules.on("attack", { stage = "before", target = "ward" }, function(attack)
  local hero = attack.target
  if not hero.stats.owes and trick.ask(hero, "Ward it off?", false) then
    hero:set("owes", true)
    if game.roll("d6") > 3 then
      attack:cancel("Warded")
    end
  end
end)

-- It raises the mean of a blow by half. The number that it leaves behind is no count of uses.
rules.on("check", { stage = "before", tag = "attack", actor = "heave" }, function(check)
  local heaves = trick.ask(check.actor, "Heave?", true)
  check.actor:set("heft", heaves and 4 or nil)
  check:add(heaves and -2 or 0, "Heave")
end)

rules.on("damage", { actor = "heave" }, function(hit)
  hit:add(hit.actor.stats.heft or 0, "Heave")
end)

-- A shield adds nothing by itself, but lets its bearer block.
trick.action("raise", {
  free = true,
  wise = true,
  can = function(actor)
    return not actor.tags.raised
  end,
  run = function(actor)
    actor:apply("raised", { turns = 1 })
    trick.hurt(actor, 1)
  end,
})

rules.on("damage", { stage = "absorb", actor = "monster", target = "raised" }, function(hit)
  if trick.ask(hit.target, "Block?", true) then
    hit:add(-5, "Block")
  end
end)

-- Of its many ways to strike, the last is a little the best.
trick.action("flourish", {
  on = "foe",
  wise = function(_, target)
    return target.tags.first or not game.things("first")[1].standing
  end,
  run = function(actor, target)
    if game.roll("d6") > 2 then
      local ways = { "a", "b", "c", "d", "e", "f", "g", "h" }
      trick.hurt(target, game.ask({ actor = actor, text = "How?", options = ways }) == "h" and 8 or 7)
    end
  end,
})

-- Ground that hurts on every square unless one save is passed on the way in, and ground that makes wounds worse.

local core = require("core")

rules.fields("terrain", {
  harm = {
    type = "record",
    fields = {
      amount = { type = "dice", required = true },
      tags = "tags",
      save = { options = { "fortitude", "reflex", "will" }, required = true },
      difficulty = { type = "whole", required = true },
    },
    help = "What each square of it deals to a hero who failed the save on the way in. It needs the tag `harmful`.",
  },
  extra_damage = { type = "whole", min = 1, help = "Added to each attack's or spell's damage to whoever stands on it." },
})

rules.on("step", { id = "harmful-ground", tag = "harmful", actor = "hero" }, function(step)
  local hero, ground = step.actor, game.terrain(step.at)
  local harm = ground.stats.harm
  if not harm or hero.tags.flying then
    return
  end
  if hero.stats.suffering == nil or not step.from or game.terrain(step.from) ~= ground then
    hero:set("suffering", not core.test(hero, harm.save, harm.difficulty, ground, "save").success)
  end
  if hero.stats.suffering then
    game.damage({ target = hero, amount = harm.amount, tags = harm.tags, label = ground.name })
  end
end)

rules.on("damage", { id = "thirsty-ground", actor = "creature", target = "creature" }, function(hit)
  local target = hit.target
  local ground = target.at and game.terrain(target.at)
  if ground and ground.stats.extra_damage and not target.tags.flying then
    hit:add(ground.stats.extra_damage, ground.name)
  end
end)

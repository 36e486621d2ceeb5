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

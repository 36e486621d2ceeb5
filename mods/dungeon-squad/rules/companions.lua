-- Animals that fight for the party. Core takes anything on the heroes' side along from dungeon to dungeon.

rules.step("adopt", {
  help = "Bring a creature onto the heroes' side, with the actor as its owner.",
  wording = "{value} joins the party, as the companion of whoever set this off",
  value = { type = "id", kind = "monsters", required = true },
  run = function(animal, about)
    local owner = assert(about.actor, "`adopt` needs an actor")
    local companion = game.spawn({ is = animal.id, side = "heroes" }, owner.at)
    companion:set("owner", owner)
    local name = game.text("%s's %s", owner, animal)
    companion:set("name", tostring(name))
    companion:set("shown_name", name)
    game.report("side", "%s joins the party", companion)
  end,
})

local NEED_HANDS = { "open", "take", "search", "pick-lock", "disarm", "examine", "talk", "use", "cast" }

-- Core offers these to anything on the heroes' side.
for _, action in ipairs(NEED_HANDS) do
  local filter = { id = "animals-cannot-" .. action, stage = "allow", tag = action, actor = { "companion", "animal" } }
  rules.on("action", filter, function(deed)
    deed:cancel("That is no job for an animal")
  end)
end

local AT_HEEL = 2

rules.define("tactics", "heel", {
  description = "Fights as it thinks best, and otherwise keeps near its owner and out from under everybody's feet.",
  choose = function(actor, foes)
    local owner = actor.stats.owner
    if #foes > 0 then
      return actor:think()
    elseif not (owner and owner.at) then
      return nil
    end
    local square, cost = actor:approach(owner, AT_HEEL + 1, AT_HEEL)
    local stop = square and cost > 0 and actor:toward(square, actor.stats.steps or actor.stats.speed)
    if stop and actor:can("move", stop) then
      return "move", stop
    end
    return "end-turn"
  end,
})

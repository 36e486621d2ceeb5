-- Wandering monsters, and how the referee's bot judges the moment for more of them.

local arrivals = require("homebrew-counters.counters.arrivals")
local core = require("core")

---A bot calls for help this often in one dungeon. More would keep a tired party from ever getting to the end.
local ENOUGH = 3

rules.on("dungeon", { id = "no-wanderers-yet", stage = "start", priority = -100 }, function()
  storage.calls = nil
end)

rules.step("wanderers", {
  help = "A group of the faction's troops comes in, out of sight if it can. The value is their threat in all.",
  wording = "Bring in a group of the faction's troops, with a threat of up to {value} in all, out of sight if possible",
  value = { type = "whole", min = 1, default = 4 },
  role = "spawns",
  run = function(threat)
    local faction = core.faction()
    local troops = faction and core.muster(faction, threat) or {}
    local squares, group = arrivals.squares(#troops), {}
    for index = 1, math.min(#troops, #squares) do
      group[index] = game.spawn({ is = troops[index].id, tags = { "wanderer" } }, squares[index])
    end
    if #group > 0 then
      storage.calls = (storage.calls or 0) + 1
      game.say(
        core.fighting() and "The noise of the fight has brought company." or "Footsteps, and none of them yours."
      )
      arrivals.announce(group)
    end
  end,
})

rules.condition("few-wanderers-yet", {
  help = "Fewer than three groups of wanderers have come to this dungeon.",
  wording = "fewer than three groups of wanderers have come",
  run = function()
    return (storage.calls or 0) < ENOUGH
  end,
})

rules.condition("monsters-losing", {
  help = "A fight is on, and the monsters in it have under a quarter of the hit points that the heroes have.",
  wording = "the monsters in this fight, none of them wanderers, have under a quarter of the heroes' hit points",
  run = function()
    local heroes, monsters = 0, 0
    for _, hero in ipairs(game.creatures("heroes")) do
      heroes = heroes + (hero.hp or 0)
    end
    for _, monster in ipairs(core.opponents()) do
      -- Wanderers that called wanderers would make one fight last all day.
      if monster.tags.wanderer then
        return false
      end
      monsters = monsters + (monster.hp or 0)
    end
    return core.fighting() and monsters * 4 < heroes
  end,
})

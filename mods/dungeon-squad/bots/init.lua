-- What a Dungeon Squad hero does between battles that core's explorers would not think of.

local leaping = require("dungeon-squad.bots.leaping")
local prepare = require("dungeon-squad.bots.preparing")

rules.define("tactics", "squaddie", {
  description = "All that a Dungeon Squad hero needs.",
  choose = function(actor, foes)
    local action, target, with = prepare(actor)
    if not action then
      action, target, with = game.def("core:adventure").stats.choose(actor, foes)
    end
    return leaping(actor, action, target, with)
  end,
})

rules.on("spawn", { id = "squad-tactics", target = "hero" }, function(spawn)
  local tactics = spawn.target.stats.tactics or {}
  if #tactics == 1 and tactics[1].id == "core:adventure" then
    spawn.target:set("tactics", { game.def("squaddie") })
  end
end)

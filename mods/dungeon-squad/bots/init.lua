-- The tactics that play a Dungeon Squad hero. Core's own do the rest.

local battle = require("dungeon-squad.bots.battle")
local interact = require("dungeon-squad.bots.interact")
local leaping = require("dungeon-squad.bots.leaping")

---@param name string
---@param description string
---@param choose Tactic
local function define(name, description, choose)
  rules.define("tactics", name, { description = description, choose = choose })
end

define("play-the-odds", "Takes the blow, shot or spell that its dice make best.", battle)
define("patch-up", "Between battles: heals, raises shields, learns scrolls and passes stuff round.", interact.patch_up)
define("mind-the-trap", "Leaves a trap to whoever has the best chance with it.", interact.mind_the_trap)
define("explore-and-leap", "Explores, and jumps a chasm when there is no other way on.", leaping)

local SQUADDIE = {
  "core:drink",
  "dungeon-squad:play-the-odds",
  "core:use-powers",
  "core:sabotage",
  "core:close-in",
  "dungeon-squad:patch-up",
  "dungeon-squad:mind-the-trap",
  "dungeon-squad:explore-and-leap",
}
local CARELESS = {
  "dungeon-squad:play-the-odds",
  "core:use-powers",
  "core:sabotage",
  "core:close-in",
  "dungeon-squad:explore-and-leap",
}

define("squaddie", "All that a Dungeon Squad hero needs.", function(actor, foes)
  for _, id in ipairs(game.careless() and CARELESS or SQUADDIE) do
    local action, target, with = game.def(id).stats.choose(actor, foes)
    if action then
      return action, target, with
    end
  end
end)

-- A hero who names no tactics has core's, which know nothing of this game's dice.
rules.on("spawn", { id = "squad-tactics", target = "hero" }, function(spawn)
  local tactics = spawn.target.stats.tactics or {}
  if #tactics == 1 and tactics[1].id == "core:adventure" then
    spawn.target:set("tactics", { game.def("squaddie") })
  end
end)

-- Traits for getting about, and for noticing or going unnoticed. The rules that they bend look for their tags.

local advantage = require("fifth-edition.rules.advantage")
local catalogue = require("fifth-edition.traits.catalogue")
local core = require("core")
local senses = require("fifth-edition.rules.senses")
local space = require("fifth-edition.rules.space")
local this_turn = require("fifth-edition.rules.this-turn")
local turn = require("fifth-edition.rules.turn")

catalogue.add("nimble-escape", "It can Disengage or Hide as a bonus action.", nil, { "bonus-disengage", "bonus-hide" })
catalogue.add(
  "cunning-action",
  "It can Dash, Disengage or Hide as a bonus action.",
  nil,
  { "bonus-dash", "bonus-disengage", "bonus-hide" }
)
catalogue.add("flyby", "It draws no opportunity attacks while it flies.")
catalogue.add("false-appearance", "While it lurks, nobody notices it.")
catalogue.add("keen-senses", "It has advantage on Perception.")

rules.on("check", { id = "keen-senses", tag = { "d20", "perception" }, actor = "keen-senses" }, function(check)
  advantage.give(check, "Keen senses")
end)

catalogue.add("web-walker", "No web holds it.")

rules.on("spawn", { id = "walks-on-webs", target = "web-walker" }, function(spawn)
  local costs = table.clone(spawn.target.stats.terrain_costs or {})
  costs.web = 1
  spawn.target:set("terrain_costs", costs)
end)

catalogue.add("swarm", "Anyone can pass through it, and it gets no temporary hit points.")

rules.on("spawn", { id = "swarms-give-way", target = "swarm" }, function(spawn)
  spawn.target:set("gives_way", true)
end)

catalogue.add("aggressive", "It can Dash as a bonus action, toward a foe that it sees.")

---@param actor Thing
---@param square Square
---@return boolean
local function is_toward_a_foe(actor, square)
  for _, foe in ipairs(actor:foes()) do
    if space.gap(actor, square, foe) < game.distance(actor, foe) and senses.watches(actor, foe) then
      return true
    end
  end
  return false
end

rules.on("turn", { id = "aggressive", stage = "before", actor = "aggressive" }, function(start)
  if core.fighting() and not start.actor.tags["bonus-dash"] then
    turn.offer_bonus_dash(start.actor)
    this_turn.note(start.actor, "must rush", true) -- no text
  end
end)

-- The turn's first move settles it: one that is not toward a foe forfeits the Dash.
rules.on("action", { id = "rush-or-not", stage = "afford", tag = "move", actor = "aggressive" }, function(deed)
  local actor, square = deed.actor, deed.at
  if square and this_turn.noted(actor, "must rush") and not is_toward_a_foe(actor, square) then -- no text
    if not actor:cost_to(square, math.max(turn.movement_without_bonus_dash(actor), 0)) then
      deed:cancel("It goes that far only toward a foe")
    end
  end
end)

rules.on("move", { id = "rush", stage = "before", actor = "aggressive" }, function(move)
  local actor = move.actor
  if this_turn.noted(actor, "must rush") then -- no text
    this_turn.note(actor, "must rush", nil) -- no text
    if not is_toward_a_foe(actor, move.at) then
      turn.withdraw_bonus_dash(actor)
    end
  end
end)

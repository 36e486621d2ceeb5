-- What a turn has room for. Core's two parts are the move and the action, and to move with both is to Dash.

local core = require("core")
local this_turn = require("fifth-edition.rules.this-turn")

local turn = {}

rules.fields("creature", {
  mobile = { type = "flag", default = true, help = "It may go on with a move after it has acted." },
  bonus_actions_per_turn = { type = "whole", min = 0, default = 1, help = "Bonus actions in one turn." },
  reactions_per_turn = { type = "whole", min = 0, default = 1, help = "Reactions between its turns." },
})

local NO_ACTION = "No action left this turn"

---@param actor Thing
---@return boolean
local function has_action(actor)
  local stats = actor.stats
  return not stats.acted and (stats.parts or 0) > 0
end

-- Core would refuse these too, but only after a look at the weapon. A refusal that needs no look lets a bot skip them all.
for _, action in ipairs({ "attack", "shoot", "multiattack" }) do
  rules.on("action", { id = "no-time-to-" .. action, stage = "afford", tag = action, priority = -10 }, function(deed)
    local actor = deed.actor
    if not has_action(actor) and core.blows_left(actor) == 0 then
      deed:cancel(NO_ACTION)
    end
  end)
end

-- Opening, taking and handing over: the first in a turn is free, and the next takes the action.
rules.amend("give", { tags = { "ends-move" } })
rules.amend("open", { help = "Open a door or a chest. The first object that you handle in a turn costs nothing." })
rules.amend("move", { help = "Walk to a square. To go farther than your speed is to Dash, which takes your action." })

rules.on("action", { replaces = "core:afford-ends-move", stage = "afford", tag = "ends-move" }, function(deed)
  if this_turn.noted(deed.actor, "handled") and not has_action(deed.actor) then
    deed:cancel(NO_ACTION)
  end
end)

rules.on("action", { replaces = "core:pay-ends-move", stage = "pay", tag = "ends-move" }, function(deed)
  local actor = deed.actor
  if this_turn.noted(actor, "handled") then
    core.spend_part(actor)
    actor:set("acted", true)
  else
    this_turn.note(actor, "handled", true)
  end
end)

---Lets a creature Dash as a bonus action this turn, just by walking on. It gets a third part, which any other bonus
---action would use up.
---@param actor Thing
function turn.offer_bonus_dash(actor)
  actor:set("parts", actor.stats.parts + 1)
  this_turn.note(actor, "third part", true) -- no text
end

---Takes that offer back.
---@param actor Thing
function turn.withdraw_bonus_dash(actor)
  if this_turn.noted(actor, "third part") then -- no text
    actor:set("parts", math.max(actor.stats.parts - 1, 0))
    this_turn.note(actor, "third part", nil) -- no text
  end
end

---How far a creature could still go if it gave up its bonus Dash. Below 0, it has already made it.
---@param actor Thing
---@return integer
function turn.movement_without_bonus_dash(actor)
  local left = core.movement_left(actor)
  if not this_turn.noted(actor, "third part") then -- no text
    return left
  end
  return actor.stats.parts == 0 and -1 or left - math.max(actor.stats.speed, 0)
end

rules.on("turn", { id = "bonus-dash", stage = "before", actor = "bonus-dash" }, function(start)
  if core.fighting() then
    turn.offer_bonus_dash(start.actor)
  end
end)

rules.on("action", { id = "dashed-already", stage = "afford", tag = "bonus-action" }, function(deed)
  if turn.movement_without_bonus_dash(deed.actor) < 0 then
    deed:cancel("The bonus action went on a Dash")
  end
end)

rules.on("action", { id = "no-bonus-dash-now", stage = "pay", tag = "bonus-action" }, function(deed)
  turn.withdraw_bonus_dash(deed.actor)
end)

return turn

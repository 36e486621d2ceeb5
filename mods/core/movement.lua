-- The `move` action.

local turns = require("core.turns")

local movement = {}

---What the rules would warn a creature of, if it walked this way.
---@param actor Thing
---@param path Square[]?
---@return Words?
function movement.danger(actor, path)
  local danger = game.event("danger", { actor = actor, path = path or {} })
  return not danger:run() and danger.reason_given or nil
end

---Outside its turn, a creature goes as far as one move takes it.
---@param deed Deed
---@return integer
local function allowance(deed)
  return deed.free and deed.actor.stats.speed or turns.movement_left(deed.actor)
end

rules.action("move", {
  label = "Move",
  help = "Walk to a square. Going farther than one move uses the action too.",
  icon = "shoe-print",
  order = 0,
  target = "square",
  role = "walk",
  unavailable = "No movement left",

  allowance = function(actor)
    return turns.movement_left(actor), turns.stride(actor)
  end,

  targets = function(deed)
    return deed.actor:reach(allowance(deed))
  end,

  refuse = function(deed)
    local actor, square = deed.actor, deed.at
    if square == actor.at then
      return "Already there"
    elseif not actor:cost_to(square, allowance(deed)) then
      return actor:cost_to(square) and "Too far to go this turn" or "There is no way to stand there"
    end
  end,

  preview = function(deed)
    local path, cost = deed.actor:path(deed.at, allowance(deed))
    local stride = turns.stride(deed.actor)
    local danger, spent = movement.danger(deed.actor, path), stride and cost > stride
    if danger then
      game.foretell("danger", danger)
    end
    if spent then
      game.foretell("spent")
    end
    return path, danger or spent and "Too far to act afterwards" or nil
  end,

  run = function(deed)
    local actor, square = deed.actor, deed.at
    local move = game.event("move", { actor = actor, at = square })
    if move:run("before") then
      local cost = actor:walk(square, allowance(deed)) or 0
      if not deed.free then
        -- A move that is stopped at once still costs a square, or it could be tried for ever.
        turns.spend_movement(actor, math.max(cost, 1))
      end
      move:run("after")
    end
  end,
})

return movement

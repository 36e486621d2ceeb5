-- Getting a bot to where it wants to be.

local ground = require("core.ground")
local movement = require("core.movement")
local turns = require("core.turns")

local walking = {}

---How many squares a bot imagines itself on before it gives up.
local IMAGINATION = 30

---A move as far toward a square as the turn allows, or nothing if no step can be taken.
---@param actor Thing
---@param square Square?
---@param limit integer?
---@return string?, Square?
function walking.toward(actor, square, limit)
  if not square then
    return nil
  end
  local route = game.event("route", { actor = actor, at = square })
  if route:run() and route.action then
    return route.action, route.stop
  end
  -- A rule set's own `move` may not go as far as the turn's parts would.
  for squares = limit or turns.movement_left(actor), 1, -1 do
    local stop = actor:toward(square, squares)
    if not stop then
      return nil
    elseif actor:can("move", stop) then
      return "move", stop
    end
  end
end

---Whether there is a way to a square, however long, that no rule warns against.
---@param actor Thing
---@param square Square?
---@return boolean
function walking.is_safe(actor, square)
  local path = square and actor:path(square)
  return square == actor.at or path ~= nil and not movement.danger(actor, path)
end

---A move all the way to a square, if it is within the limit and no rule warns against it.
---@param actor Thing
---@param square Square?
---@param limit integer
---@return string?, Square?
function walking.walk_safely(actor, square, limit)
  local path = square and square ~= actor.at and actor:path(square, limit)
  if path and not movement.danger(actor, path) and actor:can("move", square) then
    return "move", square
  end
end

---The squares that it can reach, nearest first, and no more than it has the patience to think about.
---@param actor Thing
---@param limit integer
---@return Square[]
function walking.nearby(actor, limit)
  local reach, from, squares = actor:reach(limit), actor.at, {}
  for apart = 1, limit do
    for _, square in ipairs(reach) do
      if #squares < IMAGINATION and math.max(math.abs(square.x - from.x), math.abs(square.y - from.y)) == apart then
        squares[#squares + 1] = square
      end
    end
  end
  return squares
end

---A safe move to the nearest square from which a test would pass.
---@param actor Thing
---@param limit integer
---@param test fun(): any
---@return string?, Square?
function walking.to_vantage(actor, limit, test)
  for _, square in ipairs(walking.nearby(actor, limit)) do
    if actor:suppose(square, test) and walking.walk_safely(actor, square, limit) then
      return "move", square
    end
  end
end

---@param actor Thing
---@param square Square
---@return boolean
local function drains(actor, square)
  local terrain = ground.under(actor, square)
  return terrain ~= nil and terrain.stats.linger ~= nil
end

---A move off ground that hurts whoever stays on it.
---@param actor Thing
---@return string?, Square?
function walking.off_bad_ground(actor)
  for _, square in ipairs(drains(actor, actor.at) and walking.nearby(actor, turns.movement_left(actor)) or {}) do
    if not drains(actor, square) and actor:can("move", square) then
      return "move", square
    end
  end
end

return walking

-- Getting a bot to where it wants to be.

local turns = require("core.turns")

local walking = {}

---A move as far toward a square as the turn allows, or nothing if no step can be taken.
---@param actor Thing
---@param square Square?
---@param limit integer?
---@return string?, Square?
function walking.toward(actor, square, limit)
  local stop = square and actor:toward(square, limit or turns.movement_left(actor))
  if stop and actor:can("move", stop) then
    return "move", stop
  end
end

return walking

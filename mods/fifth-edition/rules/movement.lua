-- Moving past other creatures, and moves that cost more than the ground asks: crawling, and dragging someone.

local core = require("core")
local dying = require("fifth-edition.rules.dying")
local space = require("fifth-edition.rules.space")
local this_turn = require("fifth-edition.rules.this-turn")

local movement = {}

local NONE = {}

---Has each move of a creature with some tag cost more.
---@param tag string
---@param refusal string
---@param toll fun(actor: Thing, squares: integer, cost: integer, path: Square[]): integer What is added to a walk.
function movement.charge(tag, refusal, toll)
  rules.on("action", { id = "afford-" .. tag, stage = "afford", tag = "move", actor = tag }, function(deed)
    local actor = deed.actor
    local left = core.movement_left(actor)
    if deed.at then
      local path, cost = actor:path(deed.at, left)
      if path and cost and cost + toll(actor, #path, cost, path) > left then
        deed:cancel(refusal)
      end
    end
  end)

  rules.on("move", { id = "measure-" .. tag, stage = "before", actor = tag }, function(move)
    local path, cost = move.actor:path(move.at, core.movement_left(move.actor))
    if path and cost and move.actor == game.current() then
      move.toll = (move.toll or 0) + toll(move.actor, #path, cost, path)
    end
  end)
end

---Whether a creature shares any of its squares with another that is alive.
---@param actor Thing
---@param squares Square[]
---@return boolean
local function is_crowded(actor, squares)
  for _, square in ipairs(squares) do
    for _, other in ipairs(game.things_at(square, "creature")) do
      if other ~= actor and not dying.is_dead(other) then
        return true
      end
    end
  end
  return false
end

---Whether the ground of any of these squares already costs a creature extra.
---@param actor Thing
---@param squares Square[]
---@return boolean
local function is_difficult(actor, squares)
  local own_costs = actor.stats.terrain_costs or NONE
  for _, square in ipairs(squares) do
    local terrain = game.terrain(square)
    local cost = own_costs.any or terrain.stats.cost or 1
    for tag, own in pairs(own_costs) do
      cost = terrain.tags[tag] and own or cost
    end
    if cost > 1 then
      return true
    end
  end
  return false
end

-- Another's space is difficult ground, and no ground is difficult twice over.
rules.on("step", { id = "through-a-crowd", tag = "creature", actor = "creature" }, function(step)
  local actor = step.actor
  if actor ~= game.current() or actor.tags.flying or step.tags.forced or not (actor.at and core.fighting()) then
    return
  end
  local squares = actor.size == 1 and { step.at } or core.body(actor)
  if is_crowded(actor, squares) and not is_difficult(actor, squares) then
    this_turn.note(actor, "jostled", (this_turn.noted(actor, "jostled") or 0) + 1)
  end
end)

-- The engine's paths cannot allow for a crowd, so its cost never turns the move that was shown into a Dash.
rules.on("move", { id = "pay-tolls", priority = -10 }, function(move)
  local actor, jostled = move.actor, this_turn.noted(move.actor, "jostled")
  if move.toll then
    core.spend_movement(actor, math.min(move.toll, core.movement_left(actor)))
  end
  if jostled then
    core.spend_movement(actor, math.min(jostled, actor.stats.steps or 0))
    this_turn.note(actor, "jostled", nil)
  end
end)

-- Foes who are two sizes apart can slip past each other. The engine's `gives_way` is for all comers, so it is lent by the turn.
rules.on("turn", { id = "slip-past", stage = "before" }, function(turn)
  local actor = turn.actor
  local size = space.size(actor)
  for _, foe in ipairs(actor:foes()) do
    if math.abs(space.size(foe) - size) >= 2 and not foe.stats.gives_way then
      foe:set("gives_way", true)
      this_turn.note(foe, "gives way", true) -- no text
      this_turn.note(actor, "slips past", true) -- no text
    end
  end
end)

local function close_ranks()
  local actor = game.current()
  local is_slipping = actor and this_turn.noted(actor, "slips past") -- no text
  for _, other in ipairs(is_slipping and game.creatures(nil, true) or {}) do
    if this_turn.noted(other, "gives way") and other.side ~= "neutral" then -- no text
      other:set("gives_way", nil)
    end
  end
end

rules.on("turn", { id = "close-ranks" }, close_ranks)
rules.on("dungeon", { id = "close-ranks-at-the-end", stage = "after" }, close_ranks)

return movement

-- The tactic for special attacks.

local powers = require("core.powers")
local shapes = require("core.shapes")
local turns = require("core.turns")
local walking = require("core.bots.walking")

---The foe to aim at from where it stands, and how many more foes than friends that would catch.
---@param actor Thing
---@param foes Thing[]
---@param power Definition
---@return Thing?, integer
local function best_aim(actor, foes, power)
  local best, most = nil, 0
  for _, foe in ipairs(foes) do
    local caught, gain = shapes.catch(actor, foe, power.stats.shape)
    local better = gain > most or best and gain == most and (foe.hp or 0) < (best.hp or 0)
    if caught and better and actor:can("power", foe, power) then
      best, most = foe, gain
    end
  end
  return best, most
end

---@param actor Thing
---@param foes Thing[]
---@param power Definition
---@param stride integer
---@return string?, (Thing|Square)?, Definition?
local function line_up(actor, foes, power, stride)
  local foe, most = best_aim(actor, foes, power)
  local better
  for _, square in ipairs((power.stats.shape or not foe) and walking.nearby(actor, stride) or {}) do
    local gain = actor:suppose(square, function()
      return (select(2, best_aim(actor, foes, power)))
    end)
    if gain > most and walking.walk_safely(actor, square, stride) then
      better, most = square, gain
    end
  end
  -- What can be used only so often is saved for two foes at once.
  if most < (power.stats.uses and power.stats.shape and math.min(#foes, 2) or 1) then
    return nil
  elseif better then
    return "move", better
  end
  return "power", foe, power
end

---@type Tactic
return function(actor, foes)
  local stride = #foes > 0 and actor.stats.powers and turns.stride(actor)
  for _, power in ipairs(stride and powers.ready(actor) or {}) do
    local action, target, with = line_up(actor, foes, power, stride or 0)
    if action then
      return action, target, with
    end
  end
end

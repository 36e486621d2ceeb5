-- Tactics for a fight.

local attacks = require("core.attacks")
local turns = require("core.turns")
local walking = require("core.bots.walking")

local fighting = {}

---How far a shooter will look for a place to shoot from, and how much room a wary one wants.
local SHOOTING_RANGE, WARY_GAP = 12, 3

---The foe with the least health that an action can be taken on now.
---@param actor Thing
---@param foes Thing[]
---@param action string
---@param with Thing|Definition|nil
---@return Thing?
function fighting.weakest(actor, foes, action, with)
  local weakest
  for _, foe in ipairs(foes) do
    if foe.hp and (not weakest or foe.hp < weakest.hp) and (action ~= "attack" or actor:touches(foe)) then
      weakest = actor:can(action, foe, with) and foe or weakest
    end
  end
  return weakest
end

---@type Tactic
function fighting.close_in(actor, foes)
  if #foes == 0 then
    return nil
  end
  local stride = turns.stride(actor)
  local foe = stride and fighting.weakest(actor, foes, "attack")
  if foe then
    return "attack", foe
  elseif actor.stats.acted then
    -- Having struck or cast, it holds its ground.
    return "end-turn"
  end
  local square, cost = actor:approach(foes)
  if cost == 0 then
    return "end-turn"
  end
  return walking.toward(actor, square)
end

---@type Tactic
function fighting.shoot(actor, foes)
  local stride = #foes > 0 and turns.stride(actor)
  local weapon = stride and attacks.weapons(actor, "ranged-weapon")[1]
  if not weapon then
    return nil
  end
  local foe = fighting.weakest(actor, foes, "shoot")
  if foe then
    return "shoot", foe
  end
  local square, cost = actor:approach(foes, weapon.stats.range or SHOOTING_RANGE, weapon.stats.min_range)
  if square and cost > 0 and cost <= stride then
    return walking.toward(actor, square)
  end
end

---@type Tactic
function fighting.keep_away(actor, foes)
  if #foes == 0 or turns.stride(actor) then
    return nil
  end
  local square, cost = actor:approach(foes, SHOOTING_RANGE, WARY_GAP)
  if square and cost > 0 and cost <= turns.movement_left(actor) then
    return walking.toward(actor, square)
  end
  return square and "end-turn"
end

return fighting

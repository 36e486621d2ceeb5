-- Tactics for blows and shots.

local attacks = require("core.attacks")
local targeting = require("core.bots.targeting")
local turns = require("core.turns")
local walking = require("core.bots.walking")

local fighting = {}

---How far a shooter will look for a place to shoot from, and how much room a wary one wants.
local SHOOTING_RANGE, WARY_GAP = 12, 3

---@type Tactic
function fighting.strike(actor, foes)
  if turns.stride(actor) then
    return targeting.best_blow(actor, foes, "attack")
  end
end

---Walks up to a thing, and takes an action on it.
---@param actor Thing
---@param things Thing[]
---@param action string
---@return string?, (Thing|Square)?
local function go_and(actor, things, action)
  local square, cost, thing = actor:approach(things)
  if cost == 0 then
    return actor:can(action, thing) and action or "end-turn", thing
  end
  return walking.toward(actor, square)
end

---With no way to its foes, a monster tries the secret doors that it knows.
---@param actor Thing
---@return string?, (Thing|Square)?
local function break_out(actor)
  local doors = {}
  for _, door in ipairs(actor.side ~= "heroes" and game.things("secret") or {}) do
    if actor:could("open", door) then
      doors[#doors + 1] = door
    end
  end
  return go_and(actor, doors, "open")
end

---@type Tactic
function fighting.close_in(actor, foes)
  if #foes == 0 then
    return nil
  elseif actor.stats.acted then
    -- Having struck or cast, it holds its ground.
    return "end-turn"
  end
  local stride, wanted = turns.stride(actor), targeting.worth_striking(actor, foes, "attack")
  -- One who cannot hurt anybody can still stand in the way.
  wanted = #wanted > 0 and wanted or foes
  local action, target, with = fighting.strike(actor, wanted)
  if action then
    return action, target, with
  end
  local square, cost = actor:approach(wanted)
  if #wanted < #foes and not (square and stride and cost <= stride) then
    action, target, with = fighting.strike(actor, foes)
  end
  if action then
    return action, target, with
  elseif not square then
    return break_out(actor)
  elseif cost > 0 then
    return walking.toward(actor, square)
  end
  -- It is next to a foe, and yet some rule forbids the blow from here.
  action, target = walking.to_vantage(actor, stride or 0, function()
    return (targeting.best_blow(actor, wanted, "attack"))
  end)
  return action or "end-turn", target
end

---@type Tactic
function fighting.challenge(actor, foes)
  local strongest, stride = foes[1], turns.stride(actor)
  for _, foe in ipairs(foes) do
    strongest = (foe.max_hp or 0) > (strongest.max_hp or 0) and foe or strongest
  end
  if not (strongest and stride) then
    return nil
  elseif actor:touches(strongest) then
    return targeting.best_blow(actor, { strongest }, "attack")
  end
  return walking.walk_safely(actor, actor:approach(strongest), stride)
end

---@type Tactic
function fighting.shoot(actor, foes)
  local stride = #foes > 0 and turns.stride(actor)
  local weapon = stride and attacks.weapons(actor, "ranged-weapon")[1]
  if not (stride and weapon) then
    return nil
  end
  local wanted, properly = targeting.worth_striking(actor, foes, "shoot")
  if not properly and select(2, targeting.worth_striking(actor, foes, "attack")) then
    return nil
  end
  local action, target, with = targeting.best_blow(actor, wanted, "shoot")
  if action or stride == 0 or #wanted == 0 then
    return action, target, with
  end
  local function has_shot()
    return (targeting.best_blow(actor, wanted, "shoot"))
  end
  local square, cost = actor:approach(wanted, weapon.stats.range or SHOOTING_RANGE, weapon.stats.min_range)
  if not square or cost > stride then
    return nil
  elseif cost > 0 and actor:suppose(square, has_shot) and walking.walk_safely(actor, square, stride) then
    return "move", square
  end
  return walking.to_vantage(actor, stride, has_shot)
end

---@type Tactic
function fighting.hunt_casters(actor, foes)
  local casters = {}
  for _, foe in ipairs(foes) do
    if foe.stats.spells then
      casters[#casters + 1] = foe
    end
  end
  return fighting.shoot(actor, casters)
end

---@type Tactic
function fighting.keep_away(actor, foes)
  local left = turns.movement_left(actor)
  if #foes == 0 or left == 0 then
    return nil
  end
  local square, cost = actor:approach(foes, SHOOTING_RANGE, WARY_GAP)
  if square and cost > left then
    return walking.toward(actor, square)
  end
  local action = walking.walk_safely(actor, square, left)
  return action or square and "end-turn", action and square
end

---@type Tactic
function fighting.sabotage(actor, foes)
  local devices = {}
  for _, foe in ipairs(foes) do
    if foe.stats.disarm and actor:could("disarm", foe) then
      devices[#devices + 1] = foe
    end
  end
  if #devices > 0 then
    return go_and(actor, devices, "disarm")
  end
end

return fighting

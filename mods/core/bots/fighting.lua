-- Orders for a fight: whom to go for, and where to stand.

local targeting = require("core.bots.targeting")
local turns = require("core.turns")
local walking = require("core.bots.walking")

local fighting = {}

---How far off a wary creature is content to stay, and how much room it wants.
local SHOOTING_RANGE, WARY_GAP = 12, 3

local STAND = { walk = "never" }

---Does whatever is best without a step, and then ends the turn.
---@param actor Thing
---@return string, (Thing|Square)?, (Thing|Definition)?
function fighting.stand(actor)
  local action, target, with = actor:think(STAND)
  return action or "end-turn", target, with
end

---@type Tactic
function fighting.strike(actor, foes)
  for _, foe in ipairs(foes) do
    if actor:touches(foe) then
      return targeting.best_blow(actor, foes, "attack")
    end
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
---@type Tactic
local function break_out(actor, foes)
  local doors = {}
  for _, door in ipairs(actor.side ~= "heroes" and game.things("secret") or {}) do
    if actor:could("open", door) then
      doors[#doors + 1] = door
    end
  end
  if #doors > 0 and not actor:approach(foes) then
    return go_and(actor, doors, "open")
  end
end

---Thinks freely, but for one thing: having walked where it meant to, it acts from there or not at all.
---@param actor Thing
---@return string?, (Thing|Square)?, (Thing|Definition)?
function fighting.think(actor)
  local walk = game.recall("walked")
  if walk then
    game.remember("walked", nil)
    if walk.who == actor and walk.round == game.round() and walk.to == actor.at then
      return fighting.stand(actor)
    end
  end
  local action, target, with = actor:think()
  if action == "move" then
    game.remember("walked", { who = actor, round = game.round(), to = target })
  end
  return action, target, with
end

---@type Tactic
function fighting.fight(actor, foes)
  if #foes == 0 then
    return nil
  end
  local action, target, with = fighting.think(actor)
  if action and action ~= "end-turn" then
    return action, target, with
  end
  action, target = break_out(actor, foes)
  return action or "end-turn", target
end

---@type Tactic
function fighting.close_in(actor, foes)
  -- Having struck or cast, it holds its ground.
  if #foes == 0 or actor.stats.acted then
    return nil
  end
  local action, target, with = fighting.strike(actor, foes)
  if action then
    return action, target, with
  end
  local square, cost = actor:approach(foes)
  if not square then
    return break_out(actor, foes)
  elseif cost > 0 then
    return walking.toward(actor, square)
  end
  -- It is next to a foe that it cannot hurt from here, and may do better elsewhere.
  return actor:think({ actions = "attack", walk = "to-act" })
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
function fighting.hunt_casters(actor, foes)
  local casters = {}
  for _, foe in ipairs(foes) do
    if foe.stats.spells then
      casters[#casters + 1] = foe
    end
  end
  return actor:think({ actions = "shoot", targets = casters, walk = "to-act" })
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
  if walking.walk_safely(actor, square, left) then
    return "move", square
  elseif square then
    return fighting.stand(actor)
  end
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

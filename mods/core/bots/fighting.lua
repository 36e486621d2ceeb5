-- Orders for a fight: whom to go for, and where to stand.

local targeting = require("core.bots.targeting")
local turns = require("core.turns")
local walking = require("core.bots.walking")

local fighting = {}

---How far off a wary creature is content to stay, and how much room it wants.
local SHOOTING_RANGE, WARY_GAP = 12, 3

local STAND, TO_ACT = { walk = "never" }, { walk = "to-act" }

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
  if #doors == 0 or actor:approach(foes) or not actor:approach(doors) then
    return nil
  end
  local action, target, with = actor:think(TO_ACT)
  if action then
    return action, target, with
  end
  action, target = go_and(actor, doors, "open")
  return action or "end-turn", target
end

---Whether a friend is face to face with a foe. One who cannot get at them then waits its turn, and does not wander off.
---@param actor Thing
---@param foes Thing[]
---@return boolean
function fighting.is_joined(actor, foes)
  for _, friend in ipairs(actor:allies()) do
    for _, foe in ipairs(foes) do
      if friend:touches(foe) and #targeting.worth_striking(friend, { foe }, "attack") > 0 then
        return true
      end
    end
  end
  return false
end

---@type Tactic
function fighting.fight(actor, foes)
  if #foes == 0 then
    return nil
  end
  local action, target, with = break_out(actor, foes)
  if not action then
    action, target, with = actor:think()
  end
  return action or "end-turn", target, with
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
  -- What is the best square may change as it walks, so it picks one only once a turn.
  local key = "kept away " .. actor.id -- no text
  if game.recall(key) == game.round() then
    return nil
  end
  local square, cost = actor:approach(foes, SHOOTING_RANGE, WARY_GAP)
  game.remember(key, square and cost > 0 and game.round() or nil)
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

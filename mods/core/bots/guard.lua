-- Tactics for a creature with a place to be: ground to hold, or a round to walk.

local fighting = require("core.bots.fighting")
local turns = require("core.turns")
local walking = require("core.bots.walking")

local guard = {}

---The square of its ground that is nearest to a foe, and how near that is.
---@param actor Thing
---@param foes Thing[]
---@param limit integer?
---@return Square?, number
local function front_line(actor, foes, limit)
  local best, nearest, cheapest = nil, math.huge, math.huge
  for _, square in ipairs(game.squares(actor.stats.ground)) do
    local cost = square == actor.at and 0 or actor:cost_to(square, limit)
    for _, foe in ipairs(cost and foes or {}) do
      local gap = game.distance(square, foe)
      if gap < nearest or gap == nearest and cost < cheapest then
        best, nearest, cheapest = square, gap, cost or 0
      end
    end
  end
  return best, nearest
end

---@type Tactic
function guard.hold_ground(actor, foes)
  if not actor.stats.ground or #foes == 0 then
    return nil
  end
  local stride, at_home = turns.stride(actor), game.within(actor.stats.ground, actor)
  local square, gap = front_line(actor, foes, stride)
  if stride and gap == 1 and walking.walk_safely(actor, square, stride) then
    return "move", square
  end
  local action, target, with = fighting.strike(actor, foes)
  if not action and not at_home then
    action, target = walking.toward(actor, (front_line(actor, foes)))
  end
  if action then
    return action, target, with
  end
  return fighting.stand(actor)
end

---Whether this is its first turn of fighting, or it has been hurt since its last.
---@param actor Thing
---@return boolean
local function is_goaded(actor)
  local key = "goaded " .. actor.id -- no text
  local last = game.recall(key)
  if not last or last.round ~= game.round() then
    last = { round = game.round(), hp = actor.hp, goaded = not last or actor.hp < last.hp }
    game.remember(key, last)
  end
  return last.goaded
end

---@type Tactic
function guard.retaliate(actor, foes)
  local stride = #foes > 0 and actor.hp and is_goaded(actor) and turns.stride(actor)
  if stride and not (actor.stats.ground and select(2, front_line(actor, foes, stride)) == 1) then
    return fighting.close_in(actor, foes)
  end
end

---The next corner of its route that it has a way to, and that way.
---@param actor Thing
---@return Square[]?
local function way_on(actor)
  local route, key = actor.stats.route, "corner " .. actor.id -- no text
  local corner = game.recall(key) or 1
  for _ = 1, #route do
    local path = route[corner] ~= actor.at and actor:path(route[corner])
    if path then
      game.remember(key, corner)
      return path
    end
    corner = corner % #route + 1
  end
end

---@param square Square
---@param foes Thing[]
---@param except string?
---@return boolean
local function meets_someone(square, foes, except)
  for _, foe in ipairs(foes) do
    if foe.id ~= except and game.distance(square, foe) <= 1 then
      return true
    end
  end
  return false
end

---@type Tactic
function guard.patrol(actor, foes)
  local stats, key = actor.stats, "patrol " .. actor.id -- no text
  if not stats.route then
    return nil
  end
  local action, victim, with = fighting.strike(actor, foes)
  if action and victim then
    game.remember(key, { victim = victim.id, from = actor.at })
    return action, victim, with
  end
  local struck = stats.acted and game.recall(key) or {}
  if struck.from and struck.from ~= actor.at and meets_someone(actor.at, foes, struck.victim) then
    return "end-turn"
  end
  local stop, limit = nil, stats.steps or stats.parts > 0 and stats.speed or 0
  for _, square in ipairs(way_on(actor) or {}) do
    if actor:cost_to(square, limit) then
      stop = square
      if meets_someone(square, foes, struck.victim) then
        break
      end
    end
  end
  return stop and actor:can("move", stop) and "move" or "end-turn", stop
end

return guard

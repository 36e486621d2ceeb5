-- Core's explorers never think of jumping. When they have all run out of ideas, the nimblest hero does.

local core = require("core")
local crossing = require("dungeon-squad.rules.crossing")
local rolls = require("dungeon-squad.rules.rolls")

---How many rounds the party stands about first, and how far the jumper looks for a brink.
local IDLE, LOOK = 2, 60

---@param actor Thing
---@return boolean
local function is_nimblest(actor)
  local own = game.mean(rolls.die(actor, "explorer"))
  for _, friend in ipairs(actor:allies()) do
    local lead = game.mean(rolls.die(friend, "explorer")) - own
    if friend.tags.hero and (lead > 0 or lead == 0 and friend.id < actor.id) then
      return false
    end
  end
  return true
end

---The nearest brink from which a jump leads somewhere that cannot be walked to, and where it lands.
---@param actor Thing
---@return Square?, Square?
local function way_over(actor)
  local brink, landing, nearest = nil, nil, math.huge
  for _, square in ipairs({ actor.at, table.unpack(actor:reach(LOOK)) }) do
    for _, leap in ipairs(crossing.leaps(actor, square)) do
      local possible = rolls.chance(actor, "jump", leap.over.stats.leap) > 0
      local distance
      if possible then
        distance = square == actor.at and 0 or actor:cost_to(square)
      end
      if distance and distance < nearest and game.is_seen(leap.to) and not actor:cost_to(leap.to) then
        brink, landing, nearest = square, leap.to, distance
      end
    end
  end
  return brink, landing
end

---Passes on the choice that a hero has made, or with none, looks for a leap.
---@param actor Thing
---@param action string?
---@param target (Thing|Square)?
---@param with (Thing|Definition)?
---@return string?, (Thing|Square)?, (Thing|Definition)?
return function(actor, action, target, with)
  local busy = game.recall("squad busy")
  if action or not busy then
    game.remember("squad busy", game.round())
    return action, target, with
  elseif game.round() < busy + IDLE or not is_nimblest(actor) then
    return nil
  end
  local brink, landing = way_over(actor)
  if brink == actor.at then
    return actor:can("leap", landing) and "leap" or nil, landing
  end
  local stop = brink and actor:toward(brink, core.movement_left(actor))
  if stop and actor:can("move", stop) then
    return "move", stop
  end
end

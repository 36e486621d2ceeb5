-- What spoils a ranged attack: long range, and a foe at the shooter's elbow.

local advantage = require("fifth-edition.rules.advantage")
local core = require("core")
local senses = require("fifth-edition.rules.senses")

---@param actor Thing
---@param target Thing
---@param weapon Weapon?
---@return boolean
local function is_long_range(actor, target, weapon)
  local normal = weapon and weapon.stats.normal_range
  return normal ~= nil and game.distance(actor, target) > normal
end

---@param actor Thing
---@return boolean
local function is_crowded(actor)
  for _, other in ipairs(actor:neighbours()) do
    -- A surprised foe has lost its turn, but is not incapacitated.
    local is_harmless = not other.standing or other.tags.incapacitated or other.tags["core:unaware"]
    if actor:is_foe(other) and not is_harmless and senses.sees(other, actor) then
      return true
    end
  end
  return false
end

rules.on("check", { id = "shooting", tag = { "d20", "attack", "ranged" }, actor = "creature" }, function(check)
  local actor = check.actor
  if is_long_range(actor, check.target, check.with) then
    advantage.impose(check, "Long range")
  end
  if actor.stats.crowded or is_crowded(actor) then
    advantage.impose(check, "A foe too close")
  end
end)

-- Bots learn a shot in an empty room, where nothing but the shooter's own state can tell them of a foe at its elbow.
rules.state("creature", { crowded = "flag" })

---@param event Event
local function note_the_crowd(event)
  local actor = event.actor
  local crowded = actor == game.current() and actor.standing and is_crowded(actor) or nil
  if crowded ~= actor.stats.crowded then
    actor:set("crowded", crowded)
  end
end

rules.on("turn", { id = "crowded-at-first", stage = "before", priority = 50 }, note_the_crowd)
rules.on("action", { id = "crowded-now" }, note_the_crowd)
rules.on("turn", { id = "crowded-no-more", priority = -50 }, function(turn)
  if turn.actor.stats.crowded then
    turn.actor:set("crowded", nil)
  end
end)

-- They also take a shot to be as good from wherever it is free to take, so this has them walk into normal range first.
rules.on("action", { id = "no-free-long-shots", stage = "allow", tag = "shoot" }, function(deed)
  if deed.free and is_long_range(deed.actor, deed.target, deed.with) then
    deed:cancel("At long range it takes an attack of its own")
  end
end)

rules.on("action", { id = "loading", stage = "pay", tag = { "shoot", "loading" }, priority = 10 }, function(deed)
  core.set_blows_left(deed.actor, 0)
end)

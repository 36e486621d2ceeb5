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
  if is_crowded(actor) then
    advantage.impose(check, "A foe too close")
  end
end)

rules.on("action", { id = "loading", stage = "pay", tag = { "shoot", "loading" }, priority = 10 }, function(deed)
  core.set_blows_left(deed.actor, 0)
end)

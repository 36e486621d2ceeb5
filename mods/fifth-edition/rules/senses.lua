-- Who can see whom, and what it does to an attack when one cannot.

local advantage = require("fifth-edition.rules.advantage")
local d20 = require("fifth-edition.rules.d20")

local senses = {}

---Whether a creature makes out another well enough to fight it properly, walls apart.
---@param watcher Thing
---@param other Thing
---@return boolean
function senses.sees(watcher, other)
  local stats = watcher.stats
  local has_eyes = not (watcher.tags.blinded or stats.blind)
  local is_visible = not other.tags.invisible or other.tags.outlined == true
  if has_eyes and is_visible and game.is_lit(other) then
    return true
  end
  local distance = game.distance(watcher, other)
  if distance <= (stats.blindsight or -1) then
    return true
  end
  return has_eyes and (distance <= (stats.truesight or -1) or is_visible and distance <= (stats.darkvision or -1))
end

---Whether a creature has another in view: it could see it, and no wall is between.
---@param watcher Thing
---@param other Thing
---@return boolean
function senses.watches(watcher, other)
  return other.at ~= nil and game.sees(watcher, other) and senses.sees(watcher, other)
end

---What a creature rolled to hide, if it is hiding.
---@param creature Thing
---@return integer?
function senses.stealth(creature)
  local hiding = creature.tags.hiding and creature:effect("hiding")
  return hiding and (hiding.data or 0) or nil
end

rules.on("check", { id = "unseen", tag = { "d20", "attack" }, actor = "creature" }, function(check)
  local actor, target = check.actor, check.target
  if not senses.sees(actor, target) then
    advantage.impose(check, "Unseen target")
  end
  if not target.tags.creature then
    return
  end
  local stealth = senses.stealth(actor)
  if not senses.sees(target, actor) or stealth and stealth > d20.passive(target, "perception") then
    advantage.give(check, "Unseen attacker")
  end
end)

return senses

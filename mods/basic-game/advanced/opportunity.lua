-- Attacks of opportunity, and withdrawing from them.
--
-- The first square of a turn is always safe. Any other is not, if it leaves a square next to a foe. The second also
-- answers to the foes that the mover began beside, who are kept in its stat `left_behind` for that one step.

local core = require("core")
local threat = require("basic-game.advanced.threat")

local opportunity = {}

---The weapon that a foe has ready for a free attack, if it can make one.
---@param foe Thing
---@param mover Thing
---@return Weapon?
local function ready_weapon(foe, mover)
  local tags, held = foe.tags, foe.stats.in_hand
  local helpless = not foe.standing or tags["loses-turn"] or tags.afraid or tags.captivated or tags.leaving
  if helpless or foe.stats.opportunity_in == game.round() or table.find(mover.stats.withdrawing or {}, foe) then
    return nil
  end
  for _, weapon in ipairs(core.weapons(foe, "melee-weapon")) do
    if weapon.is ~= "core:bare-hands" and (not held or held.id == weapon.is) then
      return weapon
    end
  end
end

---@param mover Thing
---@param foes Thing[]
local function suffer(mover, foes)
  for _, foe in ipairs(foes) do
    local weapon = mover.standing and not game.outcome() and ready_weapon(foe, mover)
    if weapon then
      foe:set("opportunity_in", game.round())
      game.report("opportunity", "%s gets a free attack as %s moves", foe, mover)
      core.strike(foe, mover, weapon)
    end
  end
end

---Settles the free attacks for leaving the square that it is on. A jump is more than one square at once.
---@param mover Thing
---@param far boolean?
function opportunity.leave_square(mover, far)
  local stats, near = mover.stats, threat.at(mover, mover.at)
  if not (stats.stepped or far) then
    mover:set("stepped", true)
    mover:set("left_behind", near)
    return
  end
  local behind = stats.left_behind or {}
  mover:set("stepped", true)
  mover:set("left_behind", nil)
  suffer(mover, behind)
  suffer(mover, near)
end

rules.on("step", { id = "opportunity-attacks", stage = "before", actor = "creature" }, function(step)
  if step.actor == game.current() and core.fighting() then
    opportunity.leave_square(step.actor)
  end
end)

rules.on("turn", { id = "first-square-is-safe", stage = "before", priority = -100 }, function(turn)
  for _, stat in ipairs({ "stepped", "left_behind", "withdrawing" }) do
    if turn.actor.stats[stat] then
      turn.actor:set(stat, nil)
    end
  end
end)

rules.on("dungeon", { id = "fresh-opportunities", stage = "start" }, function()
  for _, hero in ipairs(core.party()) do
    hero:set("opportunity_in", nil)
  end
end)

rules.on("danger", { id = "warn-of-opportunity", priority = -10 }, function(danger)
  local mover, path = danger.actor, danger.path
  if not core.fighting() or not mover.stats.stepped and #path < 2 then
    return
  end
  for index = -1, #path - 1 do
    local foes = index < 0 and (mover.stats.left_behind or {}) or threat.at(mover, path[index] or mover.at)
    for _, foe in ipairs(foes) do
      if ready_weapon(foe, mover) then
        danger:cancel(game.text("%s gets a free attack", foe))
        return
      end
    end
  end
end)

rules.action("withdraw", {
  label = "Withdraw",
  help = "Do nothing this turn but move. Those next to you now get no free attack.",
  icon = "run",
  order = 5,

  refuse = function(deed)
    local actor = deed.actor
    if actor.stats.withdrawing or #threat.at(actor, actor.at) == 0 then
      return true
    end
    return actor.stats.parts < actor.stats.turn_parts and "That takes the whole turn"
  end,

  run = function(deed)
    local actor = deed.actor
    actor:set("withdrawing", threat.at(actor, actor.at))
    actor:set("acted", true)
    game.report("withdraw", "%s withdraws", actor)
  end,
})

-- A hero's bot that is making for somewhere, such as the way out, does not turn its back on a foe.
rules.on("route", { id = "withdraw-first", actor = "hero", priority = -10 }, function(route)
  if core.fighting() and game.distance(route.actor, route.at) > 1 and route.actor:can("withdraw") then
    route.action = "withdraw"
  end
end)

rules.on("action", { id = "only-withdraw", stage = "afford", actor = "creature", priority = -10 }, function(deed)
  local left = deed.actor.stats.withdrawing
  if left and deed.id ~= "move" then
    deed:cancel("Withdrawing takes the whole turn")
  elseif left and deed.at then
    for _, foe in ipairs(threat.at(deed.actor, deed.at)) do
      if table.find(left, foe) then
        deed:cancel(game.text("That is no way out: it is still next to %s", foe))
      end
    end
  end
end)

return opportunity

-- Opportunity attacks, and Disengage. The engine gives a forced step no `before`, so that draws none.

local conditions = require("fifth-edition.rules.conditions")
local core = require("core")
local durations = require("fifth-edition.rules.durations")
local senses = require("fifth-edition.rules.senses")
local space = require("fifth-edition.rules.space")
local turn = require("fifth-edition.rules.turn")
local weapons = require("fifth-edition.rules.weapons")

---@param mover Thing
---@return boolean
local function is_exposed(mover)
  local tags = mover.tags
  return core.fighting() and not (tags.disengaged or tags.flyby and tags.flying)
end

---Whether a step takes a creature out of the reach of a foe who is ready for it.
---@param mover Thing
---@param from Square
---@param to Square
---@param foe Thing
---@return boolean
local function provokes(mover, from, to, foe)
  local reach = weapons.longest_reach(foe)
  if not foe.at or space.is_well_clear(mover, from, foe, reach) then
    return false
  elseif space.gap(mover, from, foe) ~= reach or space.gap(mover, to, foe) <= reach then
    return false
  end
  if foe.tags.grappled and conditions.source(foe, "grappled") == mover then
    return false -- it is dragged along
  end
  return core.can_react(foe) and not conditions.is_helpless(foe) and game.sees(foe, from) and senses.sees(foe, mover)
end

---The hardest-hitting of the weapons that reach a creature.
---@param foe Thing
---@param mover Thing
---@return Weapon?
local function best_weapon(foe, mover)
  local all, distance = core.weapons(foe, "melee-weapon"), game.distance(foe, mover)
  while #all > 0 do
    local best, most = 1, -1
    for index, weapon in ipairs(all) do
      local mean = not weapon.tags.limited and weapons.reach(foe, weapon) >= distance and weapons.mean(weapon) or -1
      if mean > most then
        best, most = index, mean
      end
    end
    local weapon = table.remove(all, best)
    if most >= 0 and foe:can("attack", mover, weapon, true) then
      return weapon
    end
  end
end

rules.on("step", { id = "opportunity-attacks", stage = "before", actor = "creature" }, function(step)
  local mover, from, to = step.actor, step.from, step.at
  if not (from and is_exposed(mover)) then
    return
  end
  local was_prone = mover.tags.prone
  for _, foe in ipairs(mover:foes()) do
    local weapon = mover.standing and mover.at == from and provokes(mover, from, to, foe) and best_weapon(foe, mover)
    local is_wise = not mover.tags.turned -- a hit would end its flight
    if weapon and core.react(foe, "Opportunity attack", game.text("Strike %s as it leaves?", mover), is_wise) then
      core.strike(foe, mover, weapon, false, "opportunity")
    end
  end
  if mover.tags.immobile or mover.tags.prone ~= was_prone then
    step:cancel()
  end
end)

---The first foe who would strike at a creature on its way.
---@param mover Thing
---@param path Square[]
---@return Thing?
local function first_to_strike(mover, path)
  for _, foe in ipairs(is_exposed(mover) and mover:foes() or {}) do
    for index, square in ipairs(path) do
      if provokes(mover, path[index - 1] or mover.at, square, foe) then
        return foe
      end
    end
  end
end

rules.on("danger", { id = "warn-of-opportunity", priority = -10 }, function(danger)
  local foe = first_to_strike(danger.actor, danger.path)
  if foe then
    danger:cancel(game.text("%s gets an opportunity attack", foe))
  end
end)

---@param actor Thing
local function disengage(actor)
  durations.apply(actor, "disengaged", { ends = "this-turn" })
end

rules.action("disengage", {
  label = "Disengage",
  help = "Nobody gets an opportunity attack on you this turn.",
  icon = "run",
  order = 31,
  learn = "never",
  tags = { "main" },
  offered = core.fighting,

  run = function(deed)
    disengage(deed.actor)
  end,
})

---@return boolean
local function always()
  return true
end

-- One who can Disengage as a bonus action is asked at the moment that it would help.
rules.on("move", { id = "bonus-disengage", stage = "before", actor = "bonus-disengage", priority = -10 }, function(move)
  local actor = move.actor
  if actor ~= game.current() or actor.tags.incapacitated or not core.has_bonus_action(actor) then
    return
  end
  local path = actor:path(move.at, math.max(turn.movement_without_bonus_dash(actor), 0))
  local question = { actor = actor, text = "Disengage as a bonus action?", reaction = "Disengage", bot = always }
  if path and first_to_strike(actor, path) and game.ask(question) then
    core.spend_bonus_action(actor)
    turn.withdraw_bonus_dash(actor)
    disengage(actor)
  end
end)

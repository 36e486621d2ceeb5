-- The `attack` and `shoot` actions. Core rolls a check and then damage; the rule set says what the dice are.

local fallen = require("core.fallen")
local rolling = require("core.rolling")
local sides = require("core.sides")

local attacks = {}

---@alias Weapon Thing|Definition

local MELEE, RANGED = { "attack", "melee" }, { "attack", "ranged" }

---A creature's own weapons of one sort, after any that it has picked up.
---@param actor Thing
---@param sort "melee-weapon"|"ranged-weapon"
---@return Weapon[]
function attacks.weapons(actor, sort)
  local weapons = {}
  for _, item in ipairs(actor.inventory) do
    if item.tags[sort] and item.stats.equipped then
      weapons[#weapons + 1] = item.stats.counts_as or item
    end
  end
  for _, weapon in ipairs(actor.stats.weapons or {}) do
    if weapon.tags[sort] then
      weapons[#weapons + 1] = weapon
    end
  end
  return weapons
end

---@param actor Thing
---@param target Thing
---@param weapon Weapon
---@param ranged boolean?
---@return Spec
local function blow(actor, target, weapon, ranged)
  return {
    actor = actor,
    target = target,
    with = weapon,
    tags = ranged and RANGED or MELEE,
    on_success = "%s hits %s",
    on_failure = "%s misses %s",
  }
end

---@param spec Spec The blow that has landed.
---@param check Check?
---@return Spec
local function wound(spec, check)
  local weapon, stats = assert(spec.with), spec.actor.stats
  spec.amount = weapon.stats.damage or spec.tags == RANGED and stats.ranged_damage or stats.damage
  spec.label, spec.check = weapon.name, check
  return spec
end

---How much of a weapon's usual damage would get through to this foe: 1 is all of it.
---@param actor Thing
---@param target Thing
---@param weapon Weapon
---@return number
function attacks.bite(actor, target, weapon)
  local spec = wound(blow(actor, target, weapon, weapon.tags["ranged-weapon"]))
  return game.preview_damage(spec) / math.max(game.mean(spec.amount), 1)
end

---One blow or shot, with no question of whether it is legal or in reach.
---@param actor Thing
---@param target Thing
---@param weapon Weapon
---@param ranged boolean?
---@param manner string? A word for what sort of blow it is, which its events have as `manner`.
function attacks.strike(actor, target, weapon, ranged, manner)
  local spec = blow(actor, target, weapon, ranged)
  spec.manner = manner
  if actor.hidden then
    actor:reveal()
  end
  sides.provoke(actor, target)
  local attack = game.event("attack", spec)
  if attack:run("before") then
    spec.target = attack.target
    local roll = game.check(spec)
    attack.roll = roll
    if roll.success then
      attack.hit = rolling.roll_damage(wound(spec, roll))
    end
    attack:run("after")
  end
end

---The odds of a blow or a shot, for an action's preview.
---@param actor Thing
---@param target Thing
---@param weapon Weapon
---@param ranged boolean?
function attacks.preview(actor, target, weapon, ranged)
  local _, _, check = game.preview_check(blow(actor, target, weapon, ranged))
  game.preview_damage(wound(blow(actor, target, weapon, ranged), check))
end

---What the step `strike` strikes with: whatever the steps belong to if that has a `damage`, or else a weapon.
---@param actor Thing
---@param target Thing
---@param source Thing|Definition|nil
---@return Weapon weapon
---@return boolean ranged
function attacks.means(actor, target, source)
  local ranged = not actor:touches(target)
  local own = source and source.stats.damage and not source.tags.creature and source
  for _, long in ipairs(ranged and not own and attacks.weapons(actor, "melee-weapon") or {}) do
    if game.distance(actor, target) <= (long.stats.melee_reach or actor.stats.melee_reach or 0) then
      return long, false
    end
  end
  local weapon = own or attacks.weapons(actor, ranged and "ranged-weapon" or "melee-weapon")[1]
  return weapon or game.def("bare-hands"), ranged
end

---The odds of a spell or a card, if its first step is plain `damage` or a `strike`.
---@param actor Thing
---@param target Thing
---@param source Definition
function attacks.preview_steps(actor, target, source)
  local first = (source.stats.run or {})[1] or {}
  if first.name == "damage" and not first.value.save then
    game.preview_damage({
      actor = actor,
      target = target,
      with = source,
      amount = first.value.amount,
      tags = first.value.tags,
    })
  elseif first.name == "strike" then
    attacks.preview(actor, target, attacks.means(actor, target, source))
  end
end

---Anything with health can be attacked, but for the attacker's own side.
---@param deed Deed
---@return boolean
local function is_no_target(deed)
  local target = deed.target
  return not (target.standing and target.hp or fallen.is_target(target)) or target.side == deed.actor.side
end

---@param name string
---@param sort "melee-weapon"|"ranged-weapon"
---@param action Action
local function declare(name, sort, action)
  local ranged = sort == "ranged-weapon"
  action.target, action.tags, action.learn = "thing", { "main" }, "once"

  function action.with(actor)
    return attacks.weapons(actor, sort)
  end

  function action.preview(deed)
    attacks.preview(deed.actor, deed.target, deed.with, ranged)
  end

  function action.run(deed)
    attacks.strike(deed.actor, deed.target, deed.with, ranged)
  end

  rules.action(name, action)
end

declare("attack", "melee-weapon", {
  label = "Attack",
  help = "Strike a foe within your reach.",
  icon = "sword",
  order = 10,
  reach = "melee",
  unavailable = "No foe is next to you",
  refuse = is_no_target,
})

declare("shoot", "ranged-weapon", {
  label = "Shoot",
  help = "Shoot a foe that you can see.",
  icon = "bow-arrow",
  order = 11,
  reach = "sight",
  unavailable = "No foe is in sight",
  refuse = function(deed)
    if is_no_target(deed) then
      return true
    end
    local weapon, distance = deed.with.stats, game.distance(deed.actor, deed.target)
    if distance < (weapon.min_range or 0) then
      return "Too close to shoot"
    elseif distance > (weapon.range or distance) then
      return "Out of range"
    end
  end,
})

return attacks

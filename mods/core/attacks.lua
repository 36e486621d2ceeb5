-- The `attack` and `shoot` actions. Core rolls a check and then damage; the rule set says what the dice are.

local attacks = {}

---@alias Weapon Thing|Definition

---A creature's own weapons of one sort, after any that it has picked up.
---@param actor Thing
---@param sort "melee-weapon"|"ranged-weapon"
---@return Weapon[]
function attacks.weapons(actor, sort)
  local weapons = {}
  for _, item in ipairs(actor.inventory) do
    if item.tags[sort] and item.stats.equipped then
      weapons[#weapons + 1] = item
    end
  end
  for _, weapon in ipairs(actor.stats.weapons) do
    if weapon.tags[sort] then
      weapons[#weapons + 1] = weapon
    end
  end
  return weapons
end

---@param deed Deed
---@param tags string[]
---@return Spec
local function blow(deed, tags)
  return {
    actor = deed.actor,
    target = deed.target,
    with = deed.with,
    tags = tags,
    on_success = "%s hits %s",
    on_failure = "%s misses %s",
  }
end

---@param spec Spec The blow that has landed.
---@param check Check?
---@return Spec
local function wound(spec, check)
  local weapon, stats = assert(spec.with), spec.actor.stats
  spec.amount = weapon.stats.damage or weapon.tags["ranged-weapon"] and stats.ranged_damage or stats.damage
  spec.label, spec.check = weapon.name, check
  return spec
end

---Anything with health can be attacked, but for the attacker's own side.
---@param deed Deed
---@return boolean
local function is_no_target(deed)
  local target = deed.target
  return not (target.standing and target.hp) or target.side == deed.actor.side
end

---@param name string
---@param tags string[] The tags of its checks and damage.
---@param sort "melee-weapon"|"ranged-weapon"
---@param action Action
local function declare(name, tags, sort, action)
  action.target, action.tags = "thing", { "main" }

  function action.with(actor)
    return attacks.weapons(actor, sort)
  end

  function action.preview(deed)
    game.preview_check(blow(deed, tags))
    game.preview_damage(wound(blow(deed, tags)))
  end

  function action.run(deed)
    local spec = blow(deed, tags)
    local attack = game.event("attack", spec)
    if attack:run("before") then
      spec.target = attack.target
      local roll = game.check(spec)
      attack.roll = roll
      if roll.success then
        attack.hit = game.damage(wound(spec, roll))
      end
      attack:run("after")
    end
  end

  rules.action(name, action)
end

declare("attack", { "attack", "melee" }, "melee-weapon", {
  label = "Attack",
  help = "Strike a foe next to you.",
  icon = "sword",
  order = 10,
  reach = "touch",
  unavailable = "No foe is next to you",
  refuse = is_no_target,
})

declare("shoot", { "attack", "ranged" }, "ranged-weapon", {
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

-- The odds of attacks and of harm, with critical hits, riders and every type of damage counted in.

local core = require("core")
local harm = require("fifth-edition.rules.harm")
local types = require("fifth-edition.rules.damage-types")
local weapons = require("fifth-edition.rules.weapons")

local previews = {}

---A part of a hit that is resisted differently from the rest has a line of its own.
---@param spec Spec
local function preview_damage(spec)
  local imagined
  function spec.modify(hit)
    imagined = hit
  end
  game.preview_damage(spec)
  for _, part in ipairs(imagined and imagined.apart or {}) do
    game.preview_damage({
      actor = spec.actor,
      target = spec.target,
      with = spec.with,
      check = spec.check,
      amount = part.dice,
      damage_type = part.type,
      share = spec.share,
      share_label = spec.share_label,
      label = part.label,
    })
  end
end

---Each target's chance to save, and what it takes if it fails.
---@param what Harm
---@param targets Thing[]
---@param cause Cause
function previews.harm(what, targets, cause)
  local parts = types.parts(what.damage)
  for _, target in ipairs(targets) do
    if harm.can_touch(what, target, cause) then
      if what.save then
        game.preview_check(harm.save_spec(what, target, cause))
      end
      if parts[1] then
        preview_damage(harm.damage_spec(parts, target, cause, harm.share(what, target, false)))
      end
    end
  end
end

---@param actor Thing
---@param target Thing
---@param weapon Weapon
---@param ranged boolean?
---@param manner string?
function previews.attack(actor, target, weapon, ranged, manner)
  local tags, roll = { "attack", ranged and "ranged" or "melee" }, nil
  game.preview_check({
    actor = actor,
    target = target,
    with = weapon,
    tags = tags,
    manner = manner,
    modify = function(check)
      roll = check
    end,
  })
  preview_damage({
    actor = actor,
    target = target,
    with = weapon,
    tags = tags,
    manner = manner,
    check = roll,
    label = weapon.name,
    amount = weapon.stats.damage or ranged and actor.stats.ranged_damage or actor.stats.damage,
  })
  for _, rider in ipairs(weapons.figures(weapon).on_hit or {}) do
    previews.harm(rider, { target }, { actor = actor, with = weapon })
  end
end

for action, ranged in pairs({ attack = false, shoot = true }) do
  rules.amend(action, {
    preview = function(deed)
      previews.attack(deed.actor, deed.target, deed.with, ranged)
    end,
  })
end

rules.on("cast", { id = "odds-of-harm", stage = "foresee" }, function(cast)
  local spell = cast.with
  local first = spell.stats.run[1]
  if first and first.name:find("spell%-attack$") and cast.target then
    previews.attack(cast.actor, cast.target, spell, first.value == "ranged")
  elseif first and first.name:find("inflict$") and not first.value.who and (cast.target or cast.at) then
    local cause = harm.cause_of({ actor = cast.actor, target = cast.target, at = cast.at, self = spell })
    local shape = spell.stats.shape
    local caught = cast.at and core.catch_at(cast.actor, cast.at, shape) or core.catch(cast.actor, cast.target, shape)
    previews.harm(first.value, caught or {}, cause)
  end
end)

return previews

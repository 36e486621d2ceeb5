-- Doing harm to one creature or to many: a save each, one roll of damage for all, and what follows a failure.

local abilities = require("fifth-edition.rules.abilities")
local core = require("core")
local d20 = require("fifth-edition.rules.d20")
local damage = require("fifth-edition.rules.damage")
local durations = require("fifth-edition.rules.durations")
local dying = require("fifth-edition.rules.dying")
local harm_fields = require("fifth-edition.rules.harm-fields")
local space = require("fifth-edition.rules.space")
local types = require("fifth-edition.rules.damage-types")
local words = require("fifth-edition.rules.words")

local harm = {}

local NONE = {}

---@class Cause
---@field actor Thing? Whose doing it is.
---@field with Thing|Definition|nil The spell, weapon or trap.
---@field name string? What it is called, if not after `with`.
---@field at Square? Where it spreads from, if not from the actor.

---@param cause Cause
---@return string?
local function name_of(cause)
  return cause.name or cause.with and cause.with.name
end

---What a creature is proof against, once it has shrugged this off: the same from any of that sort of monster.
---@param cause Cause
---@return string
local function inurement(cause)
  return (cause.actor and cause.actor.is or "") .. " " .. (name_of(cause) or "") -- no text
end

---@param what Harm
---@param target Thing
---@param cause Cause
---@return boolean
function harm.can_touch(what, target, cause)
  if what.inures and (target.stats.inured or NONE)[inurement(cause)] then
    return false
  elseif what.inures and what.condition and target.tags[what.condition[1]] then
    return false
  elseif what.largest and space.size(target) > table.find(space.SIZES, what.largest) then
    return false
  end
  return target.hp ~= nil and not (dying.is_dead(target) or core.has_any(target, what.spares))
end

---@param what Harm
---@param cause Cause
---@return Difficulty
local function dc_of(what, cause)
  return what.dc or cause.actor and abilities.spell_dc(cause.actor) or "normal"
end

---@param what Harm One with a `save`.
---@param target Thing
---@param cause Cause
---@return Spec
function harm.save_spec(what, target, cause)
  local against = table.clone(what.condition or NONE)
  against[#against + 1] = what.effect and what.effect.stats.condition
  for name in pairs(what.damage or NONE) do
    table.insert(against, name)
  end
  local threat = { with = cause.with, origin = cause.at or cause.actor, against = against }
  local spec = d20.save_spec(target, assert(what.save), dc_of(what, cause), threat)
  spec.only_damage = not (what.condition or what.effect or what.run)
  return spec
end

---How much of the damage a creature takes, and why.
---@param what Harm
---@param target Thing
---@param saved boolean?
---@return number, string?
function harm.share(what, target, saved)
  if what.half and what.save == "dex" and target.tags.evasion then
    return saved and 0 or 0.5, "Evasion"
  elseif saved then
    return what.half and 0.5 or 0, "Saved for half"
  end
  return 1
end

---@param parts { type: string, dice: Dice }[]
---@param target Thing
---@param cause Cause
---@param share number
---@param why string?
---@return Spec
function harm.damage_spec(parts, target, cause, share, why)
  return {
    actor = cause.actor,
    target = target,
    with = cause.with,
    label = name_of(cause),
    amount = parts[1].dice,
    tags = { parts[1].type, parts[2] and "several-types" },
    damage_type = parts[1].type,
    share = share < 1 and share or nil,
    share_label = why,
    more_parts = parts[2] and { table.unpack(parts, 2) },
  }
end

rules.on("damage", { id = "more-types", tag = "several-types" }, function(hit)
  for _, part in ipairs(hit.more_parts) do
    damage.add(hit, part.dice, words.title(part.type), part.type)
  end
end)

---@param what Harm
---@param target Thing
---@param cause Cause
local function afflict(what, target, cause)
  ---@type Duration
  local duration = { source = cause.actor, turns = what.turns, ends = what.ends, escape = what.escape }
  if what.save_ends and what.save then
    duration.save = {
      ability = what.save,
      dc = dc_of(what, cause),
      magic = cause.with and cause.with.tags.magic,
      inures = what.inures and inurement(cause) or nil,
    }
  end
  for _, condition in ipairs(what.condition or NONE) do
    if condition == "prone" then
      target:apply("prone")
    else
      durations.apply(target, condition, duration)
    end
  end
  if what.effect then
    durations.apply(target, what.effect, duration)
  end
  local from = cause.at or cause.actor
  if what.push and from then
    core.shove(target, from, space.squares(what.push), cause.actor)
  end
  game.run(what.run, { actor = cause.actor, target = target, self = cause.with })
end

---@param target Thing
local function knock_out(target)
  if dying.is_dying(target) then
    dying.stabilise(target)
    durations.apply(target, "poisoned", {})
    durations.apply(target, "paralyzed", {})
  end
end

---@param what Harm
---@param targets Thing[]
---@param cause Cause
function harm.inflict(what, targets, cause)
  local parts, first_hit = types.parts(what.damage), nil
  for index = 2, #parts do
    parts[index].dice = game.roll(parts[index].dice)
  end
  -- What befalls one may take another off the board before its own turn comes.
  local was_at = {}
  for place, target in ipairs(targets) do
    was_at[place] = target.at
  end
  core.at_once(function()
    for place, target in ipairs(targets) do
      if (target.at or not was_at[place]) and harm.can_touch(what, target, cause) then
        local saved = what.save and game.check(harm.save_spec(what, target, cause)).success
        local share, why = harm.share(what, target, saved)
        if parts[1] and share > 0 then
          local spec = harm.damage_spec(parts, target, cause, share, why)
          spec.same_roll = first_hit
          local hit = core.roll_damage(spec)
          first_hit = first_hit or hit
        end
        if what.knocks_out then
          knock_out(target)
        end
        if saved and what.inures then
          durations.inure(target, inurement(cause))
        elseif not saved and target.standing and target.tags.creature then
          afflict(what, target, cause)
        end
      end
    end
  end)
end

---The cause of some steps. A trap is nobody's doing, and only a sphere or a cube spreads from the point aimed at.
---@param about Context
---@return Cause
function harm.cause_of(about)
  local source = about.self
  local tags = source and source.tags or NONE
  local form = source and source.stats.shape and source.stats.shape.form
  local is_laid_down = form == "sphere" or form == "cube" or form == "burst"
  return {
    actor = (tags.spell or tags.power or tags.card or tags.item) and about.actor or tags.creature and source or nil,
    with = not tags.creature and source or nil,
    at = is_laid_down and (about.at or about.target and about.target.at) or nil,
  }
end

local DAMAGE_TAKEN = table.clone(harm_fields.DAMAGE)
DAMAGE_TAKEN.wording =
  "take [{bludgeoning} bludgeoning ][{piercing} piercing ][{slashing} slashing ][{acid} acid ][{cold} cold ][{fire} fire ][{force} force ][{lightning} lightning ][{necrotic} necrotic ][{poison} poison ][{psychic} psychic ][{radiant} radiant ][{thunder} thunder ]damage"

rules.step("inflict", {
  help = "Call for a save, and deal damage or leave a condition. Several targets share one roll of damage.",
  wording = "[for {who}: ][{save} save[ against {dc}], or ]{damage|be affected}[ and be {condition}][ and gain {effect}][ for {turns} turn(s)][ (it ends: {ends})][ and be pushed {push} feet][{half}; a success halves the damage][{save_ends}; save again as each turn ends][; an action at DC {escape} gets free][; nothing over {largest} size is affected][; it spares: {spares}][{inures}; one who saves is proof against it until a long rest][{knocks_out}; one whom it fells is stable, but poisoned and paralyzed]",
  value = harm_fields.record({ who = core.WHO, damage = DAMAGE_TAKEN }),
  run = function(what, about)
    harm.inflict(what, core.who(what.who, about), harm.cause_of(about))
  end,
})

return harm

-- Spirit Guardians: the caster's foes are slowed and hurt near it. The effect's `data` is the damage.

local core = require("core")
local harm = require("fifth-edition.rules.harm")
local levels = require("fifth-edition.magic.levels")
local movement = require("fifth-edition.rules.movement")
local space = require("fifth-edition.rules.space")
local this_turn = require("fifth-edition.rules.this-turn")

local RADIUS = 3
---On a creature during its turn, while a foe has the spell up. Only then are its steps watched.
local WARY = "wary-of-spirits"

rules.step("call-spirits", {
  help = "Spirits circle the caster, and deal these dice with the spell's `more_dice`.",
  wording = "Spirits circle the caster, and deal {value} damage to foes near by",
  value = "dice",
  run = function(dice, about)
    local caster = assert(about.actor, "`call-spirits` needs a caster")
    caster:apply("guarded-by-spirits", { source = caster, data = (levels.grown(dice, caster, about.self)) })
  end,
})

---@param caster Thing
---@param creature Thing
---@param at Square Where the creature is, or would be.
---@return boolean
local function is_among_spirits(caster, creature, at)
  return caster:is_foe(creature) and space.gap(creature, at, caster) <= RADIUS and game.sees(caster, at)
end

---@param caster Thing
---@param victim Thing
local function strike(caster, victim)
  local effect, key = caster:effect("guarded-by-spirits"), "spirits of " .. caster.id -- no text
  if effect and victim.standing and not this_turn.noted(victim, key) then
    this_turn.note(victim, key, true)
    local damage = { [core.has_any(caster, { "evil", "fiend", "undead" }) and "necrotic" or "radiant"] = effect.data }
    local cause = { actor = caster, with = game.def("spirit-guardians") }
    harm.inflict({ save = "wis", damage = damage, half = true }, { victim }, cause)
  end
end

rules.on("turn", { id = "begin-among-spirits", stage = "before", priority = -20 }, function(turn)
  local actor = turn.actor
  for _, caster in ipairs(game.things("guarded-by-spirits")) do
    if caster:is_foe(actor) and actor.standing then
      actor:tag(WARY)
      if is_among_spirits(caster, actor, actor.at) then
        strike(caster, actor)
      end
    end
  end
end)

rules.on("turn", { id = "wary-no-more", actor = WARY }, function(turn)
  turn.actor:untag(WARY)
end)

---@param step Event
local function enter(step)
  local mover = step.actor
  for _, caster in ipairs(game.things("guarded-by-spirits")) do
    if is_among_spirits(caster, mover, step.at) and not (step.from and is_among_spirits(caster, mover, step.from)) then
      strike(caster, mover)
    end
  end
end

rules.on("step", { id = "walk-into-spirits", actor = WARY }, enter)
rules.on("step", { id = "pushed-into-spirits", tag = "forced", actor = "creature" }, enter)

movement.charge(WARY, "The spirits slow the way", function(mover, _, _, path)
  local slowed = {}
  for _, caster in ipairs(game.things("guarded-by-spirits")) do
    for _, square in ipairs(path) do
      slowed[#slowed + 1] = not table.find(slowed, square) and is_among_spirits(caster, mover, square) and square or nil
    end
  end
  return #slowed
end)

rules.on("danger", { id = "warn-of-spirits", actor = WARY }, function(danger)
  local mover = danger.actor
  for _, caster in ipairs(game.things("guarded-by-spirits")) do
    for _, square in ipairs(this_turn.noted(mover, "spirits of " .. caster.id) and {} or danger.path) do -- no text
      if is_among_spirits(caster, mover, square) then
        danger:cancel(game.text("Spirits guard %s", caster))
        return
      end
    end
  end
end)

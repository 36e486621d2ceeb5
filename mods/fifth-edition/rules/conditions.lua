-- What conditions forbid, and who is immune to them. Rules go by an effect's tags, so a spell's own can extend one.

local senses = require("fifth-edition.rules.senses")
local space = require("fifth-edition.rules.space")

local conditions = {}

conditions.ALL = {
  "blinded",
  "charmed",
  "deafened",
  "frightened",
  "grappled",
  "incapacitated",
  "invisible",
  "paralyzed",
  "petrified",
  "poisoned",
  "prone",
  "restrained",
  "stunned",
  "unconscious",
}

---Whole sentences, so that a translation can agree with the creature.
local IMMUNITIES = {
  blinded = "%s cannot be blinded",
  charmed = "%s cannot be charmed",
  deafened = "%s cannot be deafened",
  frightened = "%s cannot be frightened",
  grappled = "%s cannot be grappled",
  incapacitated = "%s cannot be incapacitated",
  invisible = "%s cannot be invisible",
  paralyzed = "%s cannot be paralyzed",
  petrified = "%s cannot be petrified",
  poisoned = "%s cannot be poisoned",
  prone = "%s cannot be prone",
  restrained = "%s cannot be restrained",
  stunned = "%s cannot be stunned",
  unconscious = "%s cannot be unconscious",
}

rules.fields("effects", {
  condition = { options = conditions.ALL, help = "The condition that it is, for immunities and cures." },
})

---The effect that gives a creature a condition.
---@param creature Thing
---@param condition string
---@return Effect?
function conditions.find(creature, condition)
  for _, effect in ipairs(creature:effects()) do
    if effect.def.stats.condition == condition then
      return effect
    end
  end
end

---Whoever gave a creature a condition.
---@param creature Thing
---@param condition string
---@return Thing?
function conditions.source(creature, condition)
  local effect = conditions.find(creature, condition)
  return effect and effect.source
end

---@param creature Thing
---@param condition string
function conditions.remove(creature, condition)
  for _, effect in ipairs(creature:effects()) do
    if effect.def.stats.condition == condition then
      creature:remove_effect(effect.def)
    end
  end
end

---Whether a creature is in no state to act or react.
---@param creature Thing
---@return boolean
function conditions.is_helpless(creature)
  local tags = creature.tags
  return not creature.standing or tags.incapacitated or tags["loses-turn"] or tags["core:unaware"] or false
end

rules.on("effect", { id = "condition-immunity", stage = "before" }, function(effect)
  local condition = effect.with.stats.condition
  if condition and effect.target.tags["immune-to-" .. condition] then
    effect:cancel(game.text(IMMUNITIES[condition], effect.target))
  end
end)

rules.on("effect", { id = "stopped-short", target = "immobile" }, function(effect)
  if effect.target.stats.steps then
    effect.target:set("steps", nil)
  end
end)

rules.on("effect", { id = "the-unconscious-fall", target = "unconscious" }, function(effect)
  if effect.with.stats.condition == "unconscious" then
    effect.target:apply("prone")
  end
end)

rules.on("action", { id = "incapacitated", stage = "allow", actor = "incapacitated" }, function(deed)
  if deed.id ~= "move" and deed.id ~= "stand-up" then
    deed:cancel("Incapacitated")
  end
end)

rules.on("action", { id = "charmed", stage = "allow", actor = "charmed" }, function(deed)
  local charmer = conditions.source(deed.actor, "charmed")
  if charmer and deed.target == charmer and deed.actor:is_foe(charmer) and deed.id ~= "talk" then
    deed:cancel(game.text("Charmed by %s", charmer))
  end
end)

---What a frightened creature fears, if that is still about.
---@param creature Thing
---@return Thing?
local function terror_of(creature)
  local terror = conditions.source(creature, "frightened")
  return terror and terror ~= creature and terror.standing and terror or nil
end

---Whether fear shakes a creature's hand: what it fears is in view, or is nothing in particular.
---@param creature Thing
---@return boolean
function conditions.is_shaken(creature)
  local terror = conditions.source(creature, "frightened")
  return not terror or terror.standing and senses.watches(creature, terror)
end

rules.on("action", { id = "frightened", stage = "allow", tag = "move", actor = "frightened" }, function(deed)
  local actor, terror = deed.actor, terror_of(deed.actor)
  if terror and deed.at and space.gap(actor, deed.at, terror) < game.distance(actor, terror) then
    deed:cancel(game.text("Too frightened to go nearer to %s", terror))
  end
end)

return conditions

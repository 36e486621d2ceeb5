-- When a spell cannot be cast: after a bonus-action spell, or at the wrong sort of target.

local core = require("core")
local senses = require("fifth-edition.rules.senses")
local this_turn = require("fifth-edition.rules.this-turn")

local limits = {}

---@param spell Thing|Definition
---@return boolean
local function is_plain_cantrip(spell)
  return spell.stats.slot_level == 0 and not (spell.tags["bonus-action"] or spell.tags.reaction)
end

---Why what a creature has already cast this turn rules a spell out, if it does.
---@param caster Thing
---@param spell Thing|Definition
---@return string?
function limits.too_many(caster, spell)
  local earlier = this_turn.noted(caster, "spell")
  if earlier == "bonus" and not is_plain_cantrip(spell) then
    return "Only a cantrip can follow a bonus-action spell"
  elseif earlier and spell.tags["bonus-action"] then
    return "A bonus-action spell can follow only a cantrip"
  end
end

rules.on("cast", { id = "count-spells", stage = "before", priority = -100 }, function(cast)
  if not is_plain_cantrip(cast.with) then
    this_turn.note(cast.actor, "spell", cast.tags["bonus-action"] and "bonus" or "other")
  end
end)

rules.on("action", { id = "one-spell-a-turn", stage = "afford", tag = "cast" }, function(deed)
  local source = this_turn.noted(deed.actor, "spell") and deed.with
  local why = source and limits.too_many(deed.actor, source.stats.spell or source)
  if why then
    deed:cancel(why)
  end
end)

---@alias Objection fun(caster: Thing, target: Thing?, at: Square?): Words|false|nil

---@type table<string, Objection>
local OBJECTIONS = {}

---Why a spell cannot be aimed so, if it cannot.
---@param caster Thing
---@param spell Definition
---@param target Thing?
---@param at Square?
---@return Words?
function limits.objection(caster, spell, target, at)
  for tag in pairs(spell.tags) do
    local why = OBJECTIONS[tag] and OBJECTIONS[tag](caster, target, at)
    if why then
      return why
    end
  end
end

---Has spells with a tag refused whenever a function gives a reason.
---@param tag string
---@param object Objection
function limits.refuse(tag, object)
  OBJECTIONS[tag] = object
  rules.on("action", { id = "refuse-" .. tag, stage = "allow", tag = { "cast", tag } }, function(deed)
    local why = object(deed.actor, deed.target, deed.at)
    if why then
      deed:cancel(why)
    end
  end)
end

-- A deed has the tags of its scroll, and not those of the scroll's spell.
rules.on("action", { id = "refuse-a-scroll", stage = "allow", tag = { "cast", "item" } }, function(deed)
  local why = limits.objection(deed.actor, deed.with.stats.spell, deed.target, deed.at)
  if why then
    deed:cancel(why)
  end
end)

---Whether a spell could take in one more creature than it was aimed at.
---@param caster Thing
---@param spell Definition
---@param other Thing
---@return boolean
function limits.reaches(caster, spell, other)
  local stats = spell.stats
  if other ~= caster then
    local is_near = stats.touch and caster:touches(other)
      or not stats.touch and game.distance(caster, other) <= (stats.max_range or math.huge)
    if not (is_near and game.sees(caster, other)) then
      return false
    end
  end
  return not (core.has_any(other, stats.spares) or limits.objection(caster, spell, other))
end

limits.refuse("by-sight", function(caster, target)
  return target and target ~= caster and not senses.sees(caster, target) and "The caster must see its target"
end)

limits.refuse("humanoids-only", function(_, target)
  return target and not target.tags.humanoid and "It works only on humanoids"
end)

limits.refuse("reaction", function()
  return "It is cast as a reaction"
end)

return limits

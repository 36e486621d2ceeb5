-- Which spells and squares are listed for casting. Bots ask for both at every choice, so these are kept quick and short.

local core = require("core")
local limits = require("fifth-edition.magic.limits")

local slots = core.slots

local NONE = {}
local USUAL_RANGE = 12
---A bestiary gives so many uses to a spell that has no limit.
local ENDLESS = 99

---@param caster Thing
---@return integer
local function highest_slot(caster)
  for level = #(caster.stats.spell_slots or NONE), 1, -1 do
    if slots.left(caster, level) > 0 then
      return level
    end
  end
  return 0
end

---As core's list, less the reactions, and with one look at the slots for all the spells.
---@param actor Thing
---@param at_a_point boolean
---@return Source[]
local function castable(actor, at_a_point)
  local stats, listed, highest = actor.stats, {}, nil
  for _, known in ipairs(stats.spells or NONE) do
    local spell = known.spell
    if (spell.stats.aim == "point") == at_a_point and not spell.tags.reaction then
      if slots.pay_for(actor, spell) then
        highest = highest or highest_slot(actor)
        listed[#listed + 1] = spell.stats.slot_level <= highest and spell or nil
      elseif (stats[spell.id] or 0) < known.uses then
        listed[#listed + 1] = spell
      end
    end
  end
  for _, source in ipairs(stats.reads and core.spell_sources(actor) or NONE) do
    local spell = source.stats.spell
    listed[#listed + 1] = spell and (spell.stats.aim == "point") == at_a_point and source or nil
  end
  return listed
end

---@param actor Thing
---@param source Source?
---@return Words?
local function uses_left(actor, source)
  for _, known in ipairs(actor.stats.spells or NONE) do
    if known.spell == source and known.uses >= ENDLESS and not slots.pay_for(actor, known.spell) then
      return "At will"
    end
  end
  return core.uses_left(actor, source)
end

rules.amend("cast", {
  remark = uses_left,

  with = function(actor)
    return castable(actor, false)
  end,
})

rules.amend("cast-at", {
  remark = uses_left,

  with = function(actor)
    return castable(actor, true)
  end,

  -- With no time for the spell there are none, or a bot would ask about each in turn.
  targets = function(deed)
    local actor, spell = deed.actor, core.spell_of(deed.with)
    local stats = actor.stats
    local has_time = core.has_bonus_action(actor)
    if not deed.with.tags["bonus-action"] then
      has_time = not stats.acted and (stats.parts or 0) > 0
    end
    if not has_time or limits.too_many(actor, spell) then
      return NONE
    end
    return game.burst(actor, spell.stats.max_range or USUAL_RANGE)
  end,
})

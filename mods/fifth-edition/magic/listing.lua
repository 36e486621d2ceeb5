-- The squares that a spell may be aimed at. There are none when the turn has no room for it, or a bot would ask about each.

local core = require("core")
local limits = require("fifth-edition.magic.limits")
local spells = require("core.spells")

local NONE = {}
local USUAL_RANGE = 12

rules.amend("cast-at", {
  targets = function(deed)
    local actor, spell = deed.actor, spells.spell_of(deed.with)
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

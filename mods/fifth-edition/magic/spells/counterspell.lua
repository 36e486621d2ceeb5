-- Counterspell: a reaction that spoils a foe's spell, which is paid for all the same.

local abilities = require("fifth-edition.rules.abilities")
local d20 = require("fifth-edition.rules.d20")
local levels = require("fifth-edition.magic.levels")
local reactions = require("fifth-edition.magic.reactions")
local senses = require("fifth-edition.rules.senses")

local BASE_DC = 10
---A bot keeps its slot for a spell of at least this level.
local WORTH_COUNTERING = 2

---@param rival Thing
---@param cast Event
---@return boolean
local function counters(rival, cast)
  local spell, caster, level = game.def("counterspell"), cast.actor, levels.of(cast)
  if game.distance(rival, caster) > spell.stats.max_range or not senses.watches(rival, caster) then
    return false
  end
  local question = game.text("%s is casting %s. Counter it?", caster, cast.with)
  local counter = reactions.offer(rival, spell, question, level >= WORTH_COUNTERING, caster)
  if not counter then
    return false
  end
  return level <= levels.of(counter) or d20.test(rival, abilities.spell_ability(rival), BASE_DC + level)
end

rules.on("cast", { id = "counterspell", stage = "before", priority = 100 }, function(cast)
  for _, rival in ipairs(game.things("knows-counterspell")) do
    if rival.standing and rival:is_foe(cast.actor) and counters(rival, cast) then
      reactions.pay(cast)
      cast:cancel(game.text("%s is countered", cast.with))
      return
    end
  end
end)

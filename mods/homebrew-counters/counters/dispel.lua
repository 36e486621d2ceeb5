-- Dispel: against a hero's spell as it is cast, or against one that has stayed in play.

local core = require("core")
local playing = require("homebrew-counters.counters.playing")

---Whether a spell could turn the fight: it mends, it takes in a crowd, it goes bang, or it is aimed at a character.
---@param cast Event
---@return boolean?
local function matters(cast)
  local spell = cast.with.stats
  local sweeping = spell.aim == "allies" or spell.aim == "foes" or spell.shape ~= nil or cast.with.tags.noisy
  local at_a_leader = spell.aim == "foe" and cast.target and cast.target.tags["character-monster"]
  return core.fighting() and (spell.purpose == "heal" or sweeping or at_a_leader)
end

-- Ahead of any roll that the rule set asks of the caster.
rules.on("cast", { id = "dispel", stage = "before", actor = "hero", priority = -200 }, function(cast)
  local text = game.text("%s is casting %s. Dispel it?", cast.actor, cast.with)
  if playing.offer(game.def("dispel"), text, matters(cast)) then
    cast:cancel(game.text("%s comes apart before it is finished", cast.with))
  end
end)

---@alias Lasting { id: string, label: Phrase, effect: Definition, bearers: Thing[] }

---The heroes' spells that are in play. One caster's spell is one entry, however many bear it.
---@return Lasting[]
local function lasting_spells()
  local spells, by_id = {}, {}
  for _, bearer in ipairs(game.creatures()) do
    for _, effect in ipairs(bearer:effects()) do
      local caster = effect.source or bearer
      if effect.def.tags.spell and caster.side == "heroes" then
        local id = caster.id .. "/" .. effect.def.id
        if not by_id[id] then
          local label = game.text("%s's %s", caster, effect.def)
          by_id[id] = { id = id, label = label, effect = effect.def, bearers = {} }
          spells[#spells + 1] = by_id[id]
        end
        table.insert(by_id[id].bearers, bearer)
      end
    end
  end
  return spells
end

---@param spells Lasting[]
---@return Lasting
local function choose(spells)
  if #spells == 1 then
    return spells[1]
  end
  local options, widest = {}, 1
  for index, spell in ipairs(spells) do
    options[index] = { id = index, label = spell.label }
    widest = #spell.bearers > #spells[widest].bearers and index or widest
  end
  return spells[game.ask({
    referee = true,
    text = "Which spell ends?",
    options = options,
    bot = function()
      return widest
    end,
  })]
end

rules.condition("lasting-spell", {
  help = "A hero's spell is in play on at least this many creatures.",
  wording = "a hero's spell is in play on at least {value} creature(s)",
  value = { type = "whole", min = 1, default = 1 },
  run = function(least)
    for _, spell in ipairs(lasting_spells()) do
      if #spell.bearers >= least then
        return true
      end
    end
    return false
  end,
})

rules.step("dispel", {
  help = "The referee ends one of the heroes' spells, on all who bear it.",
  wording = "The referee ends one of the heroes' spells, on all who bear it",
  run = function()
    local spells = lasting_spells()
    if #spells > 0 then
      local spell = choose(spells)
      game.report("cast", "%s comes apart", spell.label)
      for _, bearer in ipairs(spell.bearers) do
        bearer:remove_effect(spell.effect)
      end
    end
  end,
})

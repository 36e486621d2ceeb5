-- Arcane Recovery and Sculpt Spells.

local catalogue = require("fifth-edition.traits.catalogue")
local core = require("core")
local senses = require("fifth-edition.rules.senses")
local this_turn = require("fifth-edition.rules.this-turn")

local NONE = {}

local HIGHEST_RECOVERED = 5

catalogue.add(
  "arcane-recovery",
  "Once a day, a short rest gives it back spell slots whose levels add up to this.",
  { type = "whole", min = 1 }
)

rules.state("creature", { recovery_spent = "flag" })

---@param wizard Thing
---@param budget integer
---@return integer? level Nothing, if there is no slot to get back or its player wants none.
local function ask_slot(wizard, budget)
  local options = {}
  for level = math.min(budget, HIGHEST_RECOVERED, core.slots.levels(wizard)), 1, -1 do
    if core.slots.left(wizard, level) < wizard.stats.spell_slots[level] then
      table.insert(options, { id = level, label = game.text("A slot of level %s", level) })
    end
  end
  if #options == 0 then
    return nil
  end
  table.insert(options, { id = "done", label = wizard.stats.recovery_spent and "No more" or "Keep it for later" })
  local answer = game.ask({
    actor = wizard,
    title = "Arcane Recovery",
    text = game.text("Which slot does %s get back? Levels left: %s.", wizard, budget),
    options = options,
    bot = function()
      return options[1].id
    end,
  })
  return answer ~= "done" and answer or nil
end

rules.on("short-rest", { id = "arcane-recovery", actor = "arcane-recovery" }, function(rest)
  local wizard = rest.actor
  local budget = not wizard.stats.recovery_spent and catalogue.figures(wizard, "arcane-recovery") or 0
  local level = ask_slot(wizard, budget)
  while level do
    core.slots.give_back(wizard, level)
    wizard:set("recovery_spent", true)
    game.report("heal", "%s gets back a slot of level %3", wizard, nil, level)
    budget = budget - level
    level = ask_slot(wizard, budget)
  end
end)

rules.on("rest", { id = "arcane-recovery-returns", actor = "arcane-recovery" }, function(rest)
  rest.actor:set("recovery_spent", nil)
end)

catalogue.add(
  "sculpt-spells",
  "Its evocations spare friends whom it sees: one, and one more for each level of the spell."
)

---@param caster Thing?
---@param spell Thing|Definition|nil
---@param creature Thing
---@return any
local function could_spare(caster, spell, creature)
  return caster
    and caster.tags["sculpt-spells"]
    and spell
    and spell.stats.shape
    and creature ~= caster
    and creature.side == caster.side
    and senses.sees(caster, creature)
end

-- It is those left over who are noted, so that a preview, which can note nothing, shows friends as safe.
rules.on("cast", { id = "sculpt-spells", stage = "before", tag = "evocation", actor = "sculpt-spells" }, function(cast)
  local caster, spell, friends = cast.actor, cast.with, {}
  local shape = spell.stats.shape
  if not shape then
    return
  end
  local caught = cast.at and core.catch_at(caster, cast.at, shape) or core.catch(caster, cast.target or caster, shape)
  for _, creature in ipairs(caught or NONE) do
    friends[#friends + 1] = could_spare(caster, spell, creature) and creature or nil
  end
  table.sort(friends, function(a, b)
    return a.hp < b.hp or a.hp == b.hp and a.id < b.id
  end)
  for index = 2 + (cast.slot_level or spell.stats.slot_level or 0), #friends do
    this_turn.note(friends[index], "unsculpted", true)
  end
end)

---@param caster Thing?
---@param spell Thing|Definition|nil
---@param creature Thing
---@return any
local function is_spared(caster, spell, creature)
  return could_spare(caster, spell, creature) and not this_turn.noted(creature, "unsculpted")
end

rules.on("check", { id = "sculpted-save", tag = { "save", "evocation" }, actor = "creature" }, function(save)
  if is_spared(game.current(), save.with, save.actor) then
    save:succeed("Sculpt Spells")
  end
end)

rules.on(
  "damage",
  { id = "sculpted-damage", stage = "reduce", tag = "evocation", actor = "sculpt-spells" },
  function(hit)
    if is_spared(hit.actor, hit.with, hit.target) then
      hit:immune("Sculpt Spells")
    end
  end
)

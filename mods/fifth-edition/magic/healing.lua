-- Spells that heal, cure, stabilise and raise the dead.

local abilities = require("fifth-edition.rules.abilities")
local conditions = require("fifth-edition.rules.conditions")
local core = require("core")
local dying = require("fifth-edition.rules.dying")
local levels = require("fifth-edition.magic.levels")
local limits = require("fifth-edition.magic.limits")
local words = require("fifth-edition.rules.words")

local A_MINUTE = 10
---More than any roll to heal comes to.
local ALL_OF_IT = 10000

rules.step("mend", {
  help = "Heal by these dice, with the spell's `more_dice` and the caster's modifier. Several targets share one roll.",
  wording = "Heal each target by {value} plus the caster's spellcasting modifier",
  value = "dice",
  run = function(dice, about)
    local caster, spell = assert(about.actor, "`mend` needs a caster"), about.self
    local sum = string.format("%s%+d", levels.grown(dice, caster, spell), abilities.spell_modifier(caster))
    local rolled = core.roll("healing", { actor = caster, with = spell, dice = sum })
    for _, target in ipairs(core.who(nil, about)) do
      local healing = game.event("spell-healing", { actor = caster, target = target, with = spell })
      healing.slot_level, healing.bonus = (spell.stats.slot_level or 0) + levels.above(caster), 0
      if healing:run() and not dying.is_dead(target) then
        target:heal(math.max(rolled + healing.bonus, 0))
      end
    end
  end,
})

rules.on("spell-healing", { id = "no-spell-heals", target = "unhealing" }, function(healing)
  healing:cancel(game.text("%s cannot be healed just now", healing.target))
end)

rules.on("dice-roll", { id = "nothing-heals", stage = "before", target = "unhealing" }, function(roll)
  if roll.id == "healing" then
    table.insert(roll.extras, { amount = -ALL_OF_IT, label = "Cannot be healed" })
  end
end)

rules.step("cure", {
  help = "End one of these conditions, of the caster's choice. A bot takes the first that the target has.",
  wording = "End one condition on the target, of the caster's choice: {value}",
  value = { type = "list", of = { options = conditions.ALL } },
  run = function(curable, about)
    for _, target in ipairs(core.who(nil, about)) do
      local options = {}
      for _, condition in ipairs(curable) do
        options[#options + 1] = conditions.find(target, condition)
          and { id = condition, label = words.title(condition) }
      end
      local function first()
        return options[1].id
      end
      if options[2] then
        conditions.remove(
          target,
          game.ask({ actor = about.actor, text = "End which?", options = options, bot = first })
        )
      elseif options[1] then
        conditions.remove(target, first())
      end
    end
  end,
})

rules.step("stabilise", {
  help = "A dying target becomes stable.",
  wording = "A dying target becomes stable",
  run = function(_, about)
    for _, target in ipairs(core.who(nil, about)) do
      dying.stabilise(target)
    end
  end,
})

limits.refuse("dying-only", function(_, target)
  return target and not dying.is_dying(target) and game.text("%s is not dying", target)
end)

---A friend who lies on a square, and died within the last minute.
---@param caster Thing
---@param at Square?
---@return Thing?
local function newly_dead(caster, at)
  for _, body in ipairs(at and game.things_at(at, "hero") or {}) do
    local since = dying.is_dead(body) and body.side == caster.side and game.round() - (body.stats.died_in or math.huge)
    if since and since >= 0 and since <= A_MINUTE then
      return body
    end
  end
end

limits.refuse("raises-the-dead", function(caster, _, at)
  return at and not newly_dead(caster, at) and "Nobody lies there who died in the last minute"
end)

rules.step("revive", {
  help = "A hero on the square aimed at, who died in the last minute, lives again with 1 hit point.",
  wording = "A hero who died there in the last minute lives again, with 1 hit point",
  run = function(_, about)
    local body = newly_dead(assert(about.actor, "`revive` needs a caster"), about.at)
    if body then
      body:set("once_fallen", nil)
      body:set("died_in", nil)
      game.report("heal", "%s lives again", body)
      body:set_hp(1)
    end
  end,
})

-- The figures on a character sheet or in a stat block.

local core = require("core")
local skills = require("basic-game.rules.skills")

local SAVES = { "fortitude", "reflex", "will" }

---@param help string
---@param default integer?
---@return Field
local function figure(help, default)
  return { type = "whole", default = default or 0, help = help }
end

---@param names string[]
---@param help string
---@return Field
local function bonuses(names, help)
  local fields = {}
  for _, name in ipairs(names) do
    fields[name] = "whole"
  end
  return { type = "record", fields = fields, help = help }
end

rules.fields("thing", {
  ac = figure("Armor Class: what an attack roll must meet.", 10),
  reduction = {
    type = "record",
    fields = {
      amount = { type = "whole", min = 1, required = true },
      of = { type = "tags", help = "Only damage with one of these tags. Left out, all damage." },
      unless = { type = "tags", help = "None is taken off for an attacker with one of these tags." },
      label = { type = "text", default = "Damage reduction" },
    },
    help = "What it takes off each hit.",
  },
  hurt_only_by = { type = "tags", help = "Damage with none of these tags does nothing to it." },
})

rules.fields("creature", {
  attack = figure("Its bonus to a melee attack."),
  ranged_attack = { type = "whole", help = "Its bonus to a ranged attack. Left out, it is `attack`." },
  initiative_bonus = figure("What it adds when initiative is rolled."),
  level = figure("Its level.", 1),
  sneak_attack = { type = "dice", help = "Extra damage to a foe that is flanked or caught unready." },
  saves = bonuses(SAVES, "Its saving throws."),
  abilities = bonuses(skills.ABILITIES, "Its ability checks."),
  skills = bonuses(skills.NAMES, "The skills that it has."),

  -- Spells and gear add to these with `modifiers`.
  attack_bonus = figure("Added to every attack roll."),
  damage_bonus = figure("Added to every weapon's damage."),
  save_bonus = figure("Added to every saving throw."),
  skill_bonus = figure("Added to every skill check."),
  tool_bonus = figure("Added to Open Lock and Disable Device."),
})

rules.fields("items", {
  least_damage = { type = "whole", help = "A hit with this weapon deals at least this much." },
  attack = { type = "whole", help = "The bonus of an attack with this weapon, in place of its wielder's." },
  adds_strength = { type = "flag", help = "Its wielder's Strength is added to this weapon's `damage`." },
})

---@param section string
---@param names string[]
---@param figures table<string, integer>?
---@param extra integer
local function describe_bonuses(section, names, figures, extra)
  for _, name in ipairs(names) do
    if figures and figures[name] then
      game.describe(section, skills.title(name), string.format("%+d", figures[name] + extra))
    end
  end
end

rules.on("status", { id = "sheet", stage = "sheet", actor = "creature", priority = -60 }, function(sheet)
  local stats = sheet.actor.stats
  game.describe("Figures", "Level", stats.level)
  game.describe("Figures", "Armor Class", stats.ac, "What an attack roll must meet to hit.")
  game.describe("Figures", "Attack", string.format("%+d", stats.attack + stats.attack_bonus), "Added to a d20.")
  game.describe(
    "Figures",
    "Ranged attack",
    string.format("%+d", (stats.ranged_attack or stats.attack) + stats.attack_bonus)
  )
  if stats.sneak_attack then
    game.describe("Figures", "Sneak attack", stats.sneak_attack, "More damage to a foe that is flanked or unready.")
  end
  describe_bonuses("Abilities", skills.ABILITIES, stats.abilities, 0)
  describe_bonuses("Saving throws", SAVES, stats.saves, stats.save_bonus)
  describe_bonuses("Skills", skills.NAMES, stats.skills, stats.skill_bonus)
end)

rules.on("status", { id = "study", stage = "study", actor = "creature", priority = -60 }, function(study)
  game.describe("Figures", "Armor Class", study.actor.stats.ac, "What an attack roll must meet to hit.")
end)

local rolled = table.clone(skills.NAMES)
table.move(skills.ABILITIES, 1, #skills.ABILITIES, #rolled + 1, rolled)

-- When the referee calls for a skill that needs no training, a hero who lacks it rolls its ability.
local untrained = {}
for skill, ability in pairs(skills.ABILITY_OF) do
  untrained[skill] = not skills.TRAINED[skill] and ability or nil
end
core.offer_checks(rolled, SAVES, { 5, 10, 15, 20, 25 }, untrained)

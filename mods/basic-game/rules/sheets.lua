-- The figures on a character sheet or in a stat block.

local skills = require("basic-game.rules.skills")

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
  saves = bonuses({ "fortitude", "reflex", "will" }, "Its saving throws."),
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

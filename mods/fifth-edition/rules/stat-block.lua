-- The fields of a stat block or a character sheet. Distances here are in feet.

local abilities = require("fifth-edition.rules.abilities")
local conditions = require("fifth-edition.rules.conditions")
local harm_fields = require("fifth-edition.rules.harm-fields")
local types = require("fifth-edition.rules.damage-types")

---The editor offers it among a creature's figures.
---@param field Field
---@return Field
local function figure(field)
  field.role = "figure"
  return field
end

local FEET = { type = "whole", min = 0, max = 1000 }
local TRAINING = { type = "either", of = { "whole", { options = { "proficient", "expert" } } } }

---A record whose fields are all alike.
---@param names string[]
---@param field Field|string
---@param help string
---@return Field
local function each_of(names, field, help)
  local fields = {}
  for _, name in ipairs(names) do
    fields[name] = field
  end
  return { type = "record", fields = fields, help = help }
end

---@param help string
---@return Field
local function whole(help)
  return { type = "whole", help = help }
end

local skills = {}
for skill in pairs(abilities.SKILLS) do
  table.insert(skills, skill)
end

local DAMAGE_WORDS = table.move(types.SORTS, 1, #types.SORTS, #types.ALL + 1, table.clone(types.ALL))
local AILMENTS = { "exhaustion", table.unpack(conditions.ALL) }

rules.fields("thing", {
  ac = figure(whole("Its armour class. Left out, it comes of its armour, shield and Dexterity.")),
  resistances = { type = "list", of = { options = DAMAGE_WORDS }, help = "It takes half of this damage." },
  immunities = { type = "list", of = { options = DAMAGE_WORDS }, help = "It takes none of this damage." },
  vulnerabilities = { type = "list", of = { options = DAMAGE_WORDS }, help = "It takes double of this damage." },
})

---How often an attack or a special can be used.
local LIMITS = {
  name = { type = "text", help = "Left out, it is made from the key." },
  recharge = { type = "whole", min = 2, max = 6, help = "Once used, it comes back on a d6 of at least this." },
  uses = { type = "whole", min = 1, help = "How often it can be used between rests." },
  per = { options = { "day", "rest" }, help = "With `rest`, a short one brings its `uses` back. Left out, `day`." },
}

---@param fields table<string, Field|string>
---@return table<string, Field|string>
local function with_limits(fields)
  for name, field in pairs(LIMITS) do
    fields[name] = field
  end
  return fields
end

local ATTACK = {
  type = "record",
  fields = with_limits({
    to_hit = whole("Its whole bonus. Left out, that and the bonus to damage are worked out as for a weapon."),
    reach = { type = "whole", min = 0, max = 100, help = "It is a melee attack. So is one with no `range`." },
    range = { type = "list", of = FEET, help = "It is a ranged attack: its normal range, and any long range." },
    damage = harm_fields.DAMAGE,
    damage_if_bloodied = { type = "dice", help = "Its main damage once half its hit points are gone." },
    tags = { type = "tags", help = "Such as `magic`, `silvered`, or `spell` for a spell attack." },
    on_hit = { type = "list", of = harm_fields.RECORD, help = "What else a hit does." },
  }),
}

local SPECIAL = harm_fields.record(with_limits({
  area = each_of({ "cone", "line", "sphere", "cube", "around" }, FEET, "One shape and its size. Left out, one foe."),
  range = { type = "whole", min = 0, help = "How far off its target may be. Left out, anywhere in sight." },
  foes_only = { type = "flag", help = "Its area passes its user's friends by." },
  on_self = { type = "flag", help = "It is done to its user." },
  takes = { options = { "action", "bonus-action", "legendary-action" }, help = "Left out, an action." },
  shares = { type = "word", help = "It has no `recharge` or `uses` of its own, and spends those of this special." },
  tags = { type = "tags", help = "Such as `magic`." },
}))

rules.fields("creature", {
  scores = figure(
    each_of(abilities.ALL, { type = "whole", min = 1, max = 30 }, "Its ability scores. One left out is 10.")
  ),
  level = { type = "whole", min = 1, max = 20, role = "summary", help = "A hero's level." },
  proficiency_bonus = whole("Left out, it follows from `level` or `challenge`."),
  hit_dice = { type = "dice", help = "Such as `3d10`. A hero spends them in short rests." },
  speeds = figure(each_of({ "walk", "fly", "swim", "climb", "burrow" }, FEET, "Its speeds, in feet.")),
  saves = each_of(abilities.ALL, TRAINING, "Each save's whole bonus, or `proficient`."),
  skills = each_of(skills, TRAINING, "Each skill's whole bonus, or `proficient` or `expert`."),
  senses = each_of({ "darkvision", "blindsight", "tremorsense", "truesight" }, FEET, "Its senses, in feet."),
  condition_immunities = { type = "list", of = { options = AILMENTS }, help = "The conditions that it never has." },
  weapon_training = {
    type = "tags",
    help = "It is proficient with weapons that have one of these tags. Left out, all.",
  },
  casts_with = { options = abilities.ALL, help = "Its spellcasting ability." },
  spell_attack = whole("Left out, it is its proficiency bonus and its spellcasting modifier."),
  spell_dc = whole("Left out, it is 8 more than its `spell_attack`."),
  attacks = { type = "map", of = ATTACK, role = "figure", help = "Its own attacks, by name." },
  specials = {
    type = "map",
    of = SPECIAL,
    role = "figure",
    help = "Its breaths, gazes and other actions with no attack roll, by name.",
  },
  multiattack = {
    type = "list",
    role = "figure",
    of = { type = "map", of = { type = "whole", min = 1, max = 20 } },
    help = "How many of which `attacks` and `specials` one action gives. Several are alternatives.",
  },

  -- Spells and gear change these with `modifiers`.
  ac_bonus = whole("Added to its armour class."),
  unarmoured_ac = { type = "whole", default = 10, help = "Its armour class with no armour, before Dexterity." },
  attack_bonus = whole("Added to every attack roll."),
  damage_bonus = whole("Added to the damage of every weapon attack."),
  save_bonus = whole("Added to every saving throw."),
  check_bonus = whole("Added to every ability check."),
  initiative_bonus = whole("Added to initiative, besides Dexterity."),
  critical_on = { type = "whole", default = 20, help = "The least natural roll that is a critical hit with a weapon." },
  truesight = whole("Squares within which it sees the invisible."),
})

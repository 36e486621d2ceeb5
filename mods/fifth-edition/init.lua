-- The fifth edition's rules. Each file is one part of the game; README.md has the stat block and our rulings.

rules.board({ diagonals = "equal", cut_corners = false })

require("fifth-edition.rules.stat-block")
require("fifth-edition.rules.setting-out")
require("fifth-edition.rules.challenge")
local abilities = require("fifth-edition.rules.abilities")
local advantage = require("fifth-edition.rules.advantage")
local d20 = require("fifth-edition.rules.d20")
local armour = require("fifth-edition.rules.armour")
local this_turn = require("fifth-edition.rules.this-turn")
require("fifth-edition.rules.turn")
require("fifth-edition.rules.initiative")
require("fifth-edition.rules.surprise")
require("fifth-edition.rules.attacks")
require("fifth-edition.rules.shooting")
local criticals = require("fifth-edition.rules.criticals")
require("fifth-edition.rules.cover")
local senses = require("fifth-edition.rules.senses")
local damage = require("fifth-edition.rules.damage")
local temporary_hp = require("fifth-edition.rules.temporary-hp")
local dying = require("fifth-edition.rules.dying")
local durations = require("fifth-edition.rules.durations")
local conditions = require("fifth-edition.rules.conditions")
require("fifth-edition.rules.condition-rolls")
local harm = require("fifth-edition.rules.harm")
local harm_fields = require("fifth-edition.rules.harm-fields")
local previews = require("fifth-edition.rules.previews")
require("fifth-edition.rules.movement")
require("fifth-edition.rules.prone")
require("fifth-edition.rules.opportunity")
require("fifth-edition.rules.specials")
require("fifth-edition.rules.uses")
require("fifth-edition.rules.multiattack")
require("fifth-edition.rules.legendary")
require("fifth-edition.rules.rests")
require("fifth-edition.rules.sheet")
require("fifth-edition.rules.study")

local bonus_attack = require("fifth-edition.actions.bonus-attack")
require("fifth-edition.actions.defending")
require("fifth-edition.actions.hiding")
require("fifth-edition.actions.grappling")
require("fifth-edition.actions.first-aid")

require("fifth-edition.classes")
require("fifth-edition.traits")
require("fifth-edition.bestiary")
require("fifth-edition.magic")

return {
  modifier = abilities.modifier,
  proficiency = abilities.proficiency,
  spell_attack = abilities.spell_attack,
  spell_dc = abilities.spell_dc,
  armour_class = armour.class,
  advantage = advantage.give,
  disadvantage = advantage.impose,
  save = d20.save,
  passive = d20.passive,
  is_critical = criticals.is_critical,
  add_damage = damage.add,
  HARM = harm_fields.RECORD,
  inflict = harm.inflict,
  preview_attack = previews.attack,
  preview_harm = previews.harm,
  apply = durations.apply,
  find_condition = conditions.find,
  end_condition = conditions.remove,
  give_temporary_hp = temporary_hp.give,
  is_dead = dying.is_dead,
  stabilise = dying.stabilise,
  sees = senses.sees,
  note = this_turn.note,
  noted = this_turn.noted,
  offer_bonus_attack = bonus_attack.offer,
}

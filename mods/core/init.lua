-- `require("core")` gives the table at the end of this file. The other files are core's own business.

local kinds = require("core.kinds")
require("core.hooks")
require("core.reports")
local checks = require("core.checks")
local rolling = require("core.rolling")
local turns = require("core.turns")
require("core.movement")
local fight = require("core.fight")
local at_once = require("core.at-once")
local rewards = require("core.rewards")
require("core.sides")
local attacks = require("core.attacks")
local gear = require("core.gear")
local items = require("core.items")
local resisting = require("core.resisting")
local spells = require("core.spells")
local slots = require("core.slots")
local powers = require("core.powers")
local shapes = require("core.shapes")
local cards = require("core.cards")
require("core.cards.dealing")
require("core.cards.playing")
require("core.cards.showing")
local tables = require("core.tables")
local factions = require("core.factions")
local counters = require("core.counters")
require("core.examining")
require("core.searching")
require("core.traps")
require("core.ground")
require("core.noticing")
local shoving = require("core.shoving")
require("core.leaving")
require("core.sharing")
require("core.equipping")
require("core.goal")
require("core.bosses")
local asking = require("core.asking")
local context = require("core.triggers.context")
require("core.triggers.events")
require("core.triggers.conditions")
require("core.triggers.steps")
require("core.bots")
require("core.gentle")
require("core.sheets")
local studying = require("core.studying")
require("core.secrets")
local remarks = require("core.remarks")
require("core.panels")
require("core.importing")
local recruiting = require("core.recruiting")
local looks = require("core.looks")
require("core.rulings")
local called_checks = require("core.called-checks")
local generating = require("core.generating")
local targeting = require("core.bots.targeting")
local walking = require("core.bots.walking")

return {
  test = checks.test,
  preview_test = checks.preview_test,
  refusal = checks.refusal,
  opposing_roll = checks.opposing_roll,
  roll = rolling.roll,
  roll_damage = rolling.roll_damage,
  movement_left = turns.movement_left,
  stride = turns.stride,
  spend_part = turns.spend_part,
  spend_movement = turns.spend_movement,
  blows_left = turns.blows_left,
  set_blows_left = turns.set_blows_left,
  has_bonus_action = turns.has_bonus_action,
  spend_bonus_action = turns.spend_bonus_action,
  can_react = turns.can_react,
  react = turns.react,
  fighting = fight.fighting,
  caught_unready = fight.caught_unready,
  is_hostile = fight.is_hostile,
  party = fight.party,
  heroes = rewards.heroes,
  opponents = fight.opponents,
  restart_round = fight.restart_round,
  at_once = at_once.run,
  overcome = rewards.overcome,
  weapons = attacks.weapons,
  strike = attacks.strike,
  preview_strike = attacks.preview,
  powers = powers.ready,
  spell_sources = spells.sources,
  spell_of = spells.spell_of,
  slots = {
    pay_for = slots.pay_for,
    levels = slots.levels,
    left = slots.left,
    open = slots.open,
    choose = slots.choose,
    spend = slots.spend,
    give_back = slots.give_back,
  },
  body = shapes.body,
  catch = shapes.catch,
  catch_at = shapes.catch_at,
  shove = shoving.shove,
  has_any = gear.has_any,
  gain = items.gain,
  refit = items.refit,
  resists = resisting.resists,
  pick = asking.pick,
  ask_together = asking.together,
  cards = {
    pile = cards.pile,
    draw = cards.draw,
    fetch = cards.fetch,
    discard = cards.discard,
    peek = cards.peek,
    pick = cards.pick,
    shuffle = cards.shuffle,
    reshuffle = cards.reshuffle,
  },
  ask_name = recruiting.ask_name,
  ask_look = looks.ask,
  give_look = looks.give,
  offer_checks = called_checks.offer,
  describe_attacks = studying.describe_attacks,
  uses_left = remarks.uses_left,
  faction = factions.faction,
  recruit = factions.recruit,
  muster = factions.muster,
  roll_table = tables.roll_table,
  draw = tables.draw,
  open = counters.open,
  leaves = counters.leaves,
  lock_of = counters.lock_of,
  has_tried = checks.has_tried,
  allow_retry = counters.allow_retry,
  unlock = counters.unlock,
  difficulty = kinds.difficulty,
  WHO = context.WHO,
  who = context.who,
  worth_striking = targeting.worth_striking,
  best_blow = targeting.best_blow,
  walk_safely = walking.walk_safely,
  generate = generating.generate,
}

-- `require("core")` gives the table at the end of this file. The other files are core's own business.

require("core.kinds")
require("core.hooks")
local checks = require("core.checks")
local turns = require("core.turns")
require("core.movement")
local fight = require("core.fight")
local attacks = require("core.attacks")
local items = require("core.items")
require("core.spells")
local tables = require("core.tables")
local counters = require("core.counters")
require("core.searching")
require("core.traps")
local context = require("core.triggers.context")
require("core.triggers.events")
require("core.triggers.conditions")
require("core.triggers.steps")
require("core.bots")

return {
  test = checks.test,
  movement_left = turns.movement_left,
  stride = turns.stride,
  fighting = fight.fighting,
  caught_unready = fight.caught_unready,
  party = fight.party,
  weapons = attacks.weapons,
  gain = items.gain,
  roll_table = tables.roll,
  draw = tables.draw,
  open = counters.open,
  WHO = context.WHO,
  who = context.who,
}

-- Second Wind, Action Surge and Improved Critical.

local catalogue = require("fifth-edition.traits.catalogue")
local core = require("core")
local per_rest = require("fifth-edition.classes.per-rest")
local this_turn = require("fifth-edition.rules.this-turn")

catalogue.add("second-wind", "Once between rests, it can heal itself by so much as a bonus action.", { type = "dice" })
catalogue.add("action-surge", "It can take a second action in one turn: once between rests, or twice from level 17.")
catalogue.add("improved-critical", "A natural 19 with a weapon is a critical hit too.")

local is_winded, winds_left = per_rest.declare("second_wind_spent", "Second Wind", { "second-wind" })
local has_surged, surges_left = per_rest.declare("action_surge_spent", "Action Surge", { "action-surge" }, { 17 })

rules.action("second-wind", {
  label = "Second Wind",
  help = "Get back some hit points, as a bonus action. Once between rests.",
  icon = "heart",
  order = 22,
  has = "second-wind",
  remark = winds_left,
  learn = "once",
  tags = { "bonus-action", "spends" },

  refuse = function(deed)
    return is_winded(deed) or deed.actor.hp == deed.actor.max_hp and "Not hurt"
  end,

  run = function(deed)
    local actor = deed.actor
    game.report("power", "%s uses: %3", actor, nil, "Second Wind")
    per_rest.spend(actor, "second_wind_spent")
    actor:heal(core.roll("healing", { actor = actor, dice = catalogue.figures(actor, "second-wind") or "1d10" }))
  end,
})

rules.action("action-surge", {
  label = "Action Surge",
  help = "Take one more action this turn. A rest brings it back.",
  icon = "flash",
  order = 23,
  has = "action-surge",
  remark = surges_left,
  tags = { "spends" },
  offered = core.fighting,

  refuse = function(deed)
    return has_surged(deed)
      or this_turn.noted(deed.actor, "surged") and "Only once in a turn"
      or core.stride(deed.actor) and "Finish your own action first"
  end,

  run = function(deed)
    local actor = deed.actor
    game.report("power", "%s uses: %3", actor, nil, "Action Surge")
    per_rest.spend(actor, "action_surge_spent")
    this_turn.note(actor, "surged", true)
    actor:set("parts", actor.stats.parts + 1)
    actor:set("acted", nil)
  end,
})

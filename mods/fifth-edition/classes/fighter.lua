-- Second Wind, Action Surge and Improved Critical.

local catalogue = require("fifth-edition.traits.catalogue")
local core = require("core")
local per_rest = require("fifth-edition.classes.per-rest")

catalogue.add("second-wind", "Once between rests, it can heal itself by so much as a bonus action.", { type = "dice" })
catalogue.add("action-surge", "Once between rests, it can take a second action in one turn.")
catalogue.add("improved-critical", "A natural 19 with a weapon is a critical hit too.")

local is_winded = per_rest.declare("second_wind_spent", "Second Wind", { "second-wind" })
local has_surged = per_rest.declare("action_surge_spent", "Action Surge", { "action-surge" })

rules.action("second-wind", {
  label = "Second Wind",
  help = "Get back some hit points, as a bonus action. Once between rests.",
  icon = "heart",
  order = 22,
  has = "second-wind",
  learn = "once",
  tags = { "bonus-action", "spends" },

  refuse = function(deed)
    return is_winded(deed) or deed.actor.hp == deed.actor.max_hp and "Not hurt"
  end,

  run = function(deed)
    local actor = deed.actor
    game.report("power", "%s uses: %3", actor, nil, "Second Wind")
    actor:set("second_wind_spent", true)
    actor:heal(core.roll("healing", { actor = actor, dice = catalogue.figures(actor, "second-wind") or "1d10" }))
  end,
})

rules.action("action-surge", {
  label = "Action Surge",
  help = "Take one more action this turn. Once between rests.",
  icon = "flash",
  order = 23,
  has = "action-surge",
  tags = { "spends" },
  offered = core.fighting,

  refuse = function(deed)
    return has_surged(deed) or core.stride(deed.actor) and "Finish your own action first"
  end,

  run = function(deed)
    local actor = deed.actor
    game.report("power", "%s uses: %3", actor, nil, "Action Surge")
    actor:set("action_surge_spent", true)
    actor:set("parts", actor.stats.parts + 1)
    actor:set("acted", nil)
  end,
})

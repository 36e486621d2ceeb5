-- The Intimidate skill in a fight: a foe that is faced down spends its next turn backing off.

local core = require("core")

rules.action("intimidate", {
  label = "Intimidate",
  help = "Face down a foe that you can see, against its d20 plus Will. Each foe hears one threat.",
  icon = "emoticon-angry",
  order = 46,
  tags = { "main" },
  target = "thing",
  reach = "sight",
  needs = { "creature" },

  offered = function(actor)
    return actor.tags.hero
  end,

  refuse = function(deed)
    local foe = deed.target
    if not (foe.standing and deed.actor:is_foe(foe)) then
      return true
    elseif foe.tags.undead or foe.tags.dragon or foe.tags.fearless then
      return foe.name .. " knows no fear"
    end
    return foe.stats.threatened and foe.name .. " has heard it all before"
  end,

  run = function(deed)
    local actor, foe = deed.actor, deed.target
    foe:set("threatened", true)
    if core.test(actor, "intimidate", core.opposing_roll(foe, "will", "save"), foe).success then
      foe:apply("core:fleeing", { source = actor, turns = 1 })
    end
  end,
})

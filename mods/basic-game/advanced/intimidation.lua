-- The Intimidate skill in a fight: a foe that is faced down spends its next turn backing off.

local core = require("core")

---The number that a threat must meet: the foe's d20, plus its level and its Wisdom.
---@param foe Thing
---@return integer
local function nerve(foe)
  local roll = game.check({
    actor = foe,
    tags = { "skill", "wisdom" },
    skill = "wisdom",
    label = "Nerve",
    modify = function(check)
      check:add_stat(foe, "level", "Level")
    end,
  })
  return roll.total or 0
end

rules.action("intimidate", {
  label = "Intimidate",
  help = "Face down a foe that you can see, against its d20 plus level and Wisdom. Each foe hears one threat.",
  icon = "emoticon-angry",
  order = 46,
  learn = "once",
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
      return game.text("%s knows no fear", foe)
    end
    return foe.stats.threatened and game.text("%s has heard it all before", foe)
  end,

  run = function(deed)
    local actor, foe = deed.actor, deed.target
    foe:set("threatened", true)
    if core.test(actor, "intimidate", nerve(foe), foe).success then
      foe:apply("core:fleeing", { source = actor, turns = 1 })
    end
  end,
})

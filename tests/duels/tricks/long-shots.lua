-- Blows that seldom land, and that a script rolls for with no check. A plain blow comes to 2.5 a turn.

local trick = require("trick")

-- Each long shot then needs 2 less.
trick.action("hone", {
  wise = true,
  can = function(actor)
    return not actor.tags.honed
  end,
  run = function(actor)
    actor:apply("honed")
  end,
})

---@param name string
---@param dice string
---@param least integer
---@param wise boolean
local function long_shot(name, dice, least, wise)
  trick.action(name, {
    on = "foe",
    wise = wise,
    run = function(actor, foe)
      if game.roll(dice) >= least - (actor.tags.honed and 2 or 0) then
        trick.hurt(foe, 20)
      end
    end,
  })
end

long_shot("bell-curve", "3d6", 14, true) -- 35 in 216, so 3.2 a turn
long_shot("open-ended", "2d8!", 15, true)
long_shot("one-die", "d20", 18, true)
long_shot("hopeless", "3d6", 16, false) -- 10 in 216, so 0.9

-- Sleep: a roll of hit points, spent on the weakest first. A wound or a shake wakes a sleeper.

local core = require("core")
local levels = require("fifth-edition.magic.levels")

local A_MINUTE = 10

rules.step("slumber", {
  help = "Roll these dice, with the spell's `more_dice`. Targets with that many hit points between them fall asleep.",
  wording = "Roll {value}: targets with that many hit points between them sleep for a minute, the weakest first",
  value = "dice",
  run = function(dice, about)
    local caster, awake = assert(about.actor, "`slumber` needs a caster"), {}
    for _, target in ipairs(core.who(nil, about)) do
      local tags = target.tags
      awake[#awake + 1] = target.standing and not (tags.unconscious or tags["immune-to-unconscious"]) and target or nil
    end
    table.sort(awake, function(one, other)
      return one.hp < other.hp or one.hp == other.hp and one.id < other.id
    end)
    local left =
      core.roll("sleep", { actor = caster, with = about.self, dice = (levels.grown(dice, caster, about.self)) })
    game.report("effect", "The spell can lull %s hit points", left)
    for _, target in ipairs(awake) do
      if target.hp <= left then
        left = left - target.hp
        target:apply("asleep", { turns = A_MINUTE })
      end
    end
  end,
})

rules.on("damage", { id = "a-wound-wakes", stage = "after", target = "asleep" }, function(hit)
  if hit.total + (hit.absorbed or 0) > 0 then
    hit.target:remove_effect("asleep")
  end
end)

rules.action("wake", {
  label = "Wake",
  help = "Shake a sleeper next to you awake.",
  icon = "bell",
  order = 29,
  tags = { "main" },
  target = "thing",
  reach = "touch",
  needs = { "asleep" },

  offered = function()
    return game.count("asleep") > 0
  end,

  run = function(deed)
    deed.target:remove_effect("asleep")
  end,
})

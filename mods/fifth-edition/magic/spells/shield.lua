-- Shield, and the darts of Magic Missile, which it stops.

local core = require("core")
local criticals = require("fifth-edition.rules.criticals")
local harm = require("fifth-edition.rules.harm")
local reactions = require("fifth-edition.magic.reactions")

local KNOWS = "knows-shield-spell"

-- It is offered only when it would turn the blow.
rules.on("check", { id = "shield-spell", stage = "judge", tag = { "d20", "attack" }, target = KNOWS }, function(check)
  local target, bonus = check.target, game.def("shielded").stats.modifiers.ac_bonus
  if check.success and check.margin < bonus and not (target.tags.shielded or criticals.is_critical(check)) then
    if reactions.offer(target, game.def("shield-spell"), "Cast Shield, and turn the blow?", true) then
      game.report("effect", "With %3 more armour class, %1 turns that hit into a miss", target, nil, bonus)
      check:add(-bonus, "Shield")
    end
  end
end)

rules.step("dart", {
  help = "Deal the spell's `damage` as force, with no roll to hit. Shield stops it.",
  wording = "Deal the spell's damage as force, with no roll to hit, unless Shield stops it",
  run = function(_, about)
    for _, target in ipairs(core.who(nil, about)) do
      if target.tags[KNOWS] and not target.tags.shielded then
        reactions.offer(target, game.def("shield-spell"), "Cast Shield, and stop the darts?", true)
      end
      if target.tags.shielded then
        game.report("effect", "A dart breaks on the shield of %s", target)
      else
        harm.inflict({ damage = { force = about.self.stats.damage } }, { target }, harm.cause_of(about))
      end
    end
  end,
})

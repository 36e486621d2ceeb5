-- Misty Step: the caster is suddenly somewhere else.

local limits = require("fifth-edition.magic.limits")

limits.refuse("teleports", function(caster, _, at)
  if caster.tags.blinded then
    return "The caster must see where it is going"
  end
  return at and (not game.is_open(at) or game.creature_at(at) ~= nil) and "There is no room there"
end)

rules.step("teleport", {
  help = "The caster appears on the square aimed at.",
  wording = "The caster appears on the square aimed at",
  role = "moves",
  run = function(_, about)
    assert(about.actor, "`teleport` needs a caster"):put(assert(about.at, "`teleport` needs `aim: point`"))
  end,
})

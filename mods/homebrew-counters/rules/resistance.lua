-- Magic resistance: hostile magic has no effect on a d12 of 13 minus the total, or more.

local skills = require("homebrew-counters.rules.skills")

local TARGET = 13

rules.on("resist", { id = "magic-resistance", stage = "before" }, function(resist)
  local target, magic = resist.target, resist.with
  local is_trap = magic and magic.tags.trap and not magic.tags.spell
  if (target.stats.magic_resistance or 0) > 0 and not is_trap then
    if game.check(skills.roll(target, "magic_resistance", TARGET)).success then
      game.report("resist", "The magic slides off %s", target)
      resist:cancel()
    end
  end
end)

-- However many rings one wears, nobody is quite safe.
rules.on("check", { id = "a-one-never-resists", stage = "outcome", tag = "magic-resistance" }, function(check)
  if check.natural == 1 then
    check.success = false
  end
end)

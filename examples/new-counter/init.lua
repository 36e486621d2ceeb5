-- A counter that interrupts a roll. content/counters.yaml puts it in the box, and this rule says when it is offered.

local counters = require("homebrew-counters")

---@param check Check
rules.on("check", { stage = "judge", tag = { "attack", "melee" }, actor = "hero" }, function(check)
  if not check.success then
    return
  end
  local text = game.text("%s is about to hit %s. Tip a flagstone?", check.actor, check.target)
  local advised = check.target.hp < check.target.max_hp -- the referee's bot keeps it for a monster that is hurt
  -- `offer` asks only if the referee holds the counter, and spends it on a yes.
  if counters.offer(game.def("loose-flagstone"), text, advised) then
    check:fail("Loose flagstone")
  end
end)

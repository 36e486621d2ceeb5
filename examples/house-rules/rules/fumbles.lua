-- Fumbles: an attack that misses with the worst roll draws a card from content/fumbles.yaml.

---@param attack Event
rules.on("attack", { stage = "after" }, function(attack)
  if settings.fumbles and attack.roll.worst and not attack.roll.success then
    game.report("fumble", "%s fumbles", attack.actor)
    game.run({ { draw = "fumbles" } }, { actor = attack.actor })
  end
end)

-- Rule sets differ in what +2 is worth, so this card rules on the result.
---@param check Check
rules.on("check", { tag = "attack", target = "wide-open" }, function(check)
  check:succeed("Wide open")
end)

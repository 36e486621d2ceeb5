-- Rules that change a plain attack.

rules.on("damage", { actor = "creature" }, function(hit)
  if hit.actor.stats.might ~= 0 then
    hit:add_stat(hit.actor, "might", "Might")
  end
end)

rules.on("damage", { stage = "reduce", tag = "edged", target = "bony" }, function(hit)
  hit:immune("Nothing to cut")
end)

rules.on("damage", { actor = "wild" }, function(hit)
  if hit.check and hit.check.natural >= 15 then
    hit:replace(7, "Wild swing")
  end
end)

-- A guard takes every attack on its side, so the monster's choice of target makes no difference.
rules.on("attack", { stage = "before" }, function(attack)
  for _, ally in ipairs(attack.target:allies()) do
    if ally.tags.guard then
      attack.target = ally
    end
  end
end)

rules.on("damage", { stage = "absorb", target = "fencer" }, function(hit)
  local fencer = hit.target
  if fencer.stats.uses == 0 then
    return
  end
  local text = "A blow for " .. hit.total .. ". Take it, or parry?"
  if game.ask({ actor = fencer, text = text, options = { "take", "parry" } }) == "parry" then
    fencer:set("uses", fencer.stats.uses - 1)
    hit:immune("Parried")
  end
end)

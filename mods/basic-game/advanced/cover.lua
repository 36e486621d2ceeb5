-- What corners, bodies and nearby foes do to blows, shots and spells.

local threat = require("basic-game.advanced.threat")

local INTO_A_FIGHT = -4

rules.on("action", { id = "corner-cover", stage = "allow", tag = "attack" }, function(deed)
  if deed.actor:touches(deed.target) and game.corner_between(deed.actor, deed.target) then
    deed:cancel("A corner is in the way")
  end
end)

rules.on("action", { id = "clear-shot", stage = "allow", tag = "shoot" }, function(deed)
  local actor, target = deed.actor, deed.target
  if game.distance(actor, target) < 2 then
    deed:cancel("Too close to shoot")
  elseif #threat.at(actor, actor.at) > 0 then
    deed:cancel("Not with a foe at your elbow")
  elseif not game.clear_shot(actor, target) then
    deed:cancel("Something is in the line of fire")
  end
end)

-- Monsters do not mind whom they hit.
rules.on("check", { id = "shooting-into-melee", tag = { "attack", "ranged" }, actor = "hero" }, function(check)
  for _, friend in ipairs(check.actor:allies()) do
    if friend:touches(check.target) then
      check:add(INTO_A_FIGHT, game.text("%s is in the way", friend))
      return
    end
  end
end)

-- A spell that must be laid on a foe by hand could never be cast otherwise.
rules.on("action", { id = "casting-distance", stage = "allow", tag = "cast" }, function(deed)
  local spell = (deed.with.stats.spell or deed.with).stats
  if not (spell.touch and spell.aim == "foe") and #threat.at(deed.actor, deed.actor.at) > 0 then
    deed:cancel("There is no room to cast with a foe next to you")
  end
end)

-- Under these rules no spell goes round a corner.
rules.on("action", { id = "casting-needs-sight", stage = "allow", tag = "cast" }, function(deed)
  if not (deed.with.stats.spell or deed.with).stats.spreads then
    return
  end
  for _, foe in ipairs(deed.actor:foes()) do
    if game.sees(deed.actor, foe) then
      return
    end
  end
  deed:cancel("No foe is in sight")
end)

rules.on("resist", { id = "out-of-sight", stage = "before", tag = "spell", priority = -100 }, function(resist)
  if resist.actor and resist.with.stats.spreads and not game.sees(resist.actor, resist.target) then
    resist:cancel()
  end
end)

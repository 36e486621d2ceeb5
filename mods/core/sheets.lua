-- The lines of a character sheet that every rule set has. A rule set adds its own figures.

rules.on("status", { id = "sheet-basics", stage = "sheet", actor = "creature", priority = -50 }, function(sheet)
  local actor = sheet.actor
  game.describe("Figures", "Speed", actor.stats.speed, "Squares in one move.")
  if actor.tags.hero then
    game.describe("Figures", "Gold", actor.stats.gold)
    if actor.stats.xp > 0 then
      game.describe("Figures", "Experience", actor.stats.xp)
    end
  end
end)

rules.on("status", { id = "sheet-spells", stage = "sheet", actor = "creature", priority = 50 }, function(sheet)
  local stats = sheet.actor.stats
  for _, known in ipairs(stats.spells or {}) do
    local left = known.uses - (stats[known.spell.id] or 0)
    game.describe("Spells", known.spell.name, left .. " of " .. known.uses, known.spell.stats.description)
  end
  for _, power in ipairs(stats.powers or {}) do
    local uses = power.stats.uses
    local left = uses and uses - (stats[power.id] or 0) .. " of " .. uses
    game.describe("Powers", power.name, left, power.stats.description)
  end
end)

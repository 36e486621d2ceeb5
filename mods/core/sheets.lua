-- The lines of a character sheet that every rule set has. A rule set adds its own figures.

local slots = require("core.slots")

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

rules.on("status", { id = "sheet-unplayed", stage = "sheet", actor = "creature", priority = 100 }, function(sheet)
  local unplayed = sheet.actor.stats.unplayed
  for _, what in ipairs(type(unplayed) == "table" and unplayed or {}) do
    game.describe("Not played", tostring(what), nil, "It can do this in its own book, and not under these rules.")
  end
end)

rules.on("status", { id = "sheet-spells", stage = "sheet", actor = "creature", priority = 50 }, function(sheet)
  local stats = sheet.actor.stats
  for _, known in ipairs(stats.spells or {}) do
    local left = known.uses - (stats[known.spell.id] or 0)
    local level = slots.pay_for(sheet.actor, known.spell) and known.spell.stats.slot_level
    local cost = level == 0 and game.text("At will")
      or level and game.text("Level %s", level)
      or game.text("%s of %s", left, known.uses)
    local range = not known.spell.stats.touch and not known.spell.stats.shape and known.spell.stats.max_range
    local terms = range and range > 1 and game.text("%s, within %s squares", cost, range)
    game.describe("Spells", known.spell.name, terms or cost, known.spell.stats.description)
  end
  local meters = {}
  for level = 1, slots.levels(sheet.actor) do
    meters[level] =
      { label = game.text("Level %s", level), value = slots.left(sheet.actor, level), max = stats.spell_slots[level] }
  end
  if #meters > 0 then
    game.panel({ title = "Spell slots", parts = meters })
  end
  for _, power in ipairs(stats.powers or {}) do
    local uses = power.stats.uses
    local left = uses and game.text("%s of %s", uses - (stats[power.id] or 0), uses)
    game.describe("Powers", power.name, left, power.stats.description)
  end
end)

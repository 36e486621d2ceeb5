-- What anyone can tell of a creature by looking: its armour class, its speed, and the figures of its attacks.

local armour = require("fifth-edition.rules.armour")
local core = require("core")
local space = require("fifth-edition.rules.space")
local summaries = require("fifth-edition.rules.summaries")

rules.on(
  "status",
  { replaces = "core:study-speed", stage = "study", actor = "creature", priority = -50 },
  function(study)
    local actor = study.actor
    game.describe("Figures", "Armour class", armour.class(actor), "What an attack roll must meet to hit.")
    game.describe("Figures", "Speed", space.feet(math.max(actor.stats.speed, 0)))
  end
)

-- What else a hit does stays unknown until it is felt.
rules.on("status", { replaces = "core:study-attacks", stage = "study", actor = "creature" }, function(study)
  core.describe_attacks(study.actor, function(creature, weapon)
    return (summaries.attack(creature, weapon))
  end)
end)

-- The field `traits`. A creature has a tag for each of its traits, so it pays for no handler of another's.

local catalogue = require("fifth-edition.traits.catalogue")
local words = require("fifth-edition.rules.words")

require("fifth-edition.traits.attacking")
require("fifth-edition.traits.charging")
require("fifth-edition.traits.moving")
require("fifth-edition.traits.resisting")
require("fifth-edition.traits.surviving")
require("fifth-edition.traits.auras")

local NONE = {}

rules.fields("creature", {
  traits = { type = "record", fields = catalogue.FIELDS, help = "Its traits, each `true` or with its own figures." },
})

rules.on("spawn", { id = "traits", target = "creature", priority = -40 }, function(spawn)
  local creature = spawn.target
  for id, value in pairs(creature.stats.traits or NONE) do
    for _, tag in ipairs(value and catalogue.TAGS[id] or NONE) do
      creature:tag(tag)
    end
  end
end)

rules.on("status", { id = "sheet-traits", stage = "sheet", actor = "creature", priority = -40 }, function(sheet)
  for id, value in pairs(sheet.actor.stats.traits or NONE) do
    if value then
      game.describe("Traits", words.title(id), catalogue.summary(value), catalogue.FIELDS[id].help)
    end
  end
end)

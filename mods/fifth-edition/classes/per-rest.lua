-- Features that can be used once between rests of either length.

local rests = require("fifth-edition.rules.rests")

local per_rest = {}

---Declares the flag that marks a feature as spent, and gives the `refuse` of its actions.
---@param field string
---@param name string
---@param tags string[] Those of the creatures that have the feature.
---@return fun(deed: Deed): string?
function per_rest.declare(field, name, tags)
  rules.state("creature", { [field] = "flag" })

  rests.after_any(field, function(creature)
    creature:set(field, nil)
  end)

  rules.on("status", { id = field, stage = "sheet", actor = "creature", priority = -35 }, function(sheet)
    for _, tag in ipairs(tags) do
      if sheet.actor.tags[tag] then
        game.describe("Once between rests", name, sheet.actor.stats[field] and "spent" or "ready")
        return
      end
    end
  end)

  return function(deed)
    return deed.actor.stats[field] and "Spent until the next rest" or nil
  end
end

return per_rest

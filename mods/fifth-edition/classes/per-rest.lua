-- Features that can be used once between rests of either length, or more often at high levels.

local rests = require("fifth-edition.rules.rests")

local per_rest = {}

local READY, SPENT = game.text("ready"), game.text("spent")

---Declares the count of a feature's uses, and gives the `refuse` and the `remark` of its actions.
---@param field string
---@param name string
---@param tags string[] Those of the creatures that have the feature.
---@param more_at integer[]? The levels at which it gains one more use.
---@return fun(deed: Deed): string? refuse
---@return fun(actor: Thing): Phrase remark
function per_rest.declare(field, name, tags, more_at)
  rules.state("creature", { [field] = "whole" })

  ---@param creature Thing
  ---@return integer
  local function uses_left(creature)
    local stats, uses = creature.stats, 1
    for _, level in ipairs(more_at or {}) do
      if (stats.level or 1) >= level then
        uses = uses + 1
      end
    end
    return uses - (stats[field] or 0)
  end

  rests.after_any(field, function(creature)
    creature:set(field, nil)
  end)

  rules.on("status", { id = field, stage = "sheet", actor = "creature", priority = -35 }, function(sheet)
    for _, tag in ipairs(tags) do
      if sheet.actor.tags[tag] then
        local left = uses_left(sheet.actor)
        game.describe("Between rests", name, left > 1 and game.text("%s left", left) or left == 1 and READY or SPENT)
        return
      end
    end
  end)

  local function refuse(deed)
    return uses_left(deed.actor) <= 0 and "Spent until the next rest" or nil
  end

  local function remark(actor)
    return game.text("%s left", uses_left(actor))
  end

  return refuse, remark
end

---@param creature Thing
---@param field string
function per_rest.spend(creature, field)
  creature:set(field, (creature.stats[field] or 0) + 1)
end

return per_rest

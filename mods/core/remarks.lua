-- How many uses are left of a spell, a power or an item, in a few words to set beside its action.

local slots = require("core.slots")

local remarks = {}

local AT_WILL = "At will"

---@param actor Thing
---@param item Thing
---@return Words
local function of_item(actor, item)
  if item.stats.reusable then
    return AT_WILL
  end
  local count = 0
  for _, own in ipairs(actor.inventory) do
    if own.is == item.is and own.stats.spell == item.stats.spell then
      count = count + 1
    end
  end
  return game.text("%s left", count)
end

---It speaks of the lowest slots that could pay.
---@param actor Thing
---@param spell Definition
---@return Words
local function of_slots(actor, spell)
  local level = slots.open(actor, spell)[1]
  if level == 0 then
    return AT_WILL
  end
  local left = level and slots.left(actor, level) or 0
  return game.text("Level %s · %s {slot|slots}", level or spell.stats.slot_level, left)
end

---An action's `remark`, for whatever it is done with.
---@param actor Thing
---@param with (Thing|Definition)?
---@return Words?
function remarks.uses_left(actor, with)
  if not with then
    return nil
  elseif with.tags.item then
    return of_item(actor, with --[[@as Thing]])
  elseif slots.pay_for(actor, with) then
    return of_slots(actor, with)
  end
  local uses = with.stats.uses
  for _, known in ipairs(actor.stats.spells or {}) do
    uses = known.spell == with and known.uses or uses
  end
  return uses and game.text("%s left", uses - (actor.stats[with.id] or 0)) or AT_WILL
end

return remarks

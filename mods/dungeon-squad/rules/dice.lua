-- The five sizes of die, and the sums that go with them.

local core = require("core")

local dice = {}

dice.SIZES = { "d4", "d6", "d8", "d10", "d12" }

---A die moved up or down so many sizes, stopping at d4 and d12. Any other dice stay as they are.
---@param die Dice
---@param sizes integer
---@return Dice
function dice.step(die, sizes)
  local place = table.find(dice.SIZES, die)
  return place and dice.SIZES[math.max(1, math.min(place + sizes, #dice.SIZES))] or die
end

---@param die Dice?
---@return boolean
function dice.can_grow(die)
  return die ~= nil and dice.step(die, 1) ~= die
end

---What a die is, for someone who has never seen one with ten sides.
---@param die Dice
---@return Words
function dice.explain(die)
  local sides = tonumber(tostring(die):match("^d(%d+)$") or "")
  if not sides then
    return "A bigger die is better."
  end
  return game.text(
    "A %s is a die with %s {side|sides}, so it rolls 1 to %s. A bigger die is better.",
    die,
    sides,
    sides
  )
end

local WEAPONS = { "melee-weapon", "ranged-weapon" }

---What a fist or a dagger deals. A weapon that is no better is plain gear.
local PLAIN = "d4"

---The die that makes an item stuff, if it is. Another pack's weapon or scroll has no `die`, and goes by what it rolls.
---@param item Thing|Definition
---@return Dice?
function dice.own(item)
  local stats = item.stats
  if stats.die then
    return stats.die
  elseif stats.spell then
    return stats.spell.stats.die
  elseif stats.damage and core.has_any(item, WEAPONS) and game.mean(stats.damage) > game.mean(PLAIN) then
    return stats.damage
  end
end

---The die of a piece of stuff, counting its magic.
---@param item Thing|Definition
---@return Dice
function dice.of(item)
  return dice.step(assert(dice.own(item)), item.stats.plus or 0)
end

---What a piece of stuff is called in a list, such as `Sword d10`.
---@param item Thing|Definition
---@return Phrase
function dice.label(item)
  return game.text("%s %s", item, dice.of(item))
end

return dice

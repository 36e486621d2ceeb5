-- A natural 20 always hits, and rolls its damage dice twice. A natural 1 always misses.

local criticals = {}

---@param check Check
---@return boolean
local function is_high_enough(check)
  local actor, with = check.actor, check.with
  local is_spell = with and with.tags.spell
  local natural = check.natural or 0
  if not actor or is_spell then
    return natural >= 20
  end
  return natural >= (actor.stats.critical_on or 20) or natural == 19 and actor.tags["improved-critical"] == true
end

rules.on("check", { id = "ones-and-twenties", stage = "outcome", tag = { "d20", "attack" } }, function(check)
  if check.natural == 1 then
    check.success = false
  elseif is_high_enough(check) then
    check.success = true
  end
end)

---Whether an attack roll is a critical hit. With the tag `critical-if-it-hits`, any hit is.
---@param check Check?
---@return boolean
function criticals.is_critical(check)
  if not (check and check.success) then
    return false
  end
  local tags = check.tags
  return tags.d20 and tags.attack and (tags["critical-if-it-hits"] or is_high_enough(check)) or false
end

---The dice of `2d6+1d4+3` are `2d6+1d4`, and a plain number has none.
---@param amount Dice?
---@return string?
function criticals.dice_of(amount)
  local dice = ""
  for term in tostring(amount):gmatch("[+-]?[^+-]+") do
    if term:find("d%d") then
      dice = dice .. term
    end
  end
  return dice ~= "" and (dice:gsub("^%+", "")) or nil
end

return criticals

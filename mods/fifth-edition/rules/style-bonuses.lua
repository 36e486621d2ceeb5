-- What a fighting style adds to a weapon's figures, for its rolls and for its line on the sheet.

local armour = require("fifth-edition.rules.armour")
local weapons = require("fifth-edition.rules.weapons")

local styles = {}

local BONUS = 2

---What Archery adds to an attack roll with a weapon.
---@param actor Thing
---@param weapon Weapon
---@return integer
function styles.archery(actor, weapon)
  local is_bow = weapon.tags["ranged-weapon"] and not weapon.tags["melee-weapon"]
  return actor.tags.archery and is_bow and not weapons.figures(weapon).to_hit and BONUS or 0
end

---What Dueling adds to a weapon's damage.
---@param actor Thing
---@param weapon Weapon
---@return integer
function styles.dueling(actor, weapon)
  local tags, figures = weapon.tags, weapons.figures(weapon)
  if not (actor.tags.dueling and tags["melee-weapon"]) or figures.to_hit or tags.unarmed then
    return 0
  end
  local takes_other_hand = tags.light or tags["two-handed"] or figures.two_handed_damage
  return (armour.shield(actor) or not takes_other_hand) and BONUS or 0
end

return styles

-- One more attack as a bonus action: with the light weapon in the other hand, or as a trait allows.

local armour = require("fifth-edition.rules.armour")
local core = require("core")
local previews = require("fifth-edition.rules.previews")
local this_turn = require("fifth-edition.rules.this-turn")
local weapons = require("fifth-edition.rules.weapons")

local bonus_attack = {}

---Lets a creature attack with a weapon as a bonus action, for the rest of this turn.
---@param actor Thing
---@param weapon Weapon
---@param target Thing? The only one that it may be aimed at.
function bonus_attack.offer(actor, weapon, target)
  this_turn.note(actor, "bonus weapon", weapon) -- no text
  this_turn.note(actor, "bonus target", target) -- no text
end

---@param weapon Weapon
---@return string?
local function manner_of(weapon)
  return weapon.tags.light and "off-hand" or nil
end

-- The other hand holds the best of its other light weapons.
rules.on("action", { id = "two-weapons", stage = "pay", tag = { "light", "melee-weapon" } }, function(deed)
  local actor, other, is_passed = deed.actor, nil, false
  if deed.id ~= "attack" and deed.id ~= "shoot" or armour.shield(actor) then
    return
  end
  for _, weapon in ipairs(core.weapons(actor, "melee-weapon")) do
    if weapon == deed.with and not is_passed then
      is_passed = true
    elseif weapon.tags.light and (not other or weapons.mean(weapon) > weapons.mean(other)) then
      other = weapon
    end
  end
  if other then
    bonus_attack.offer(actor, other)
  end
end)

rules.action("bonus-attack", {
  label = "Bonus attack",
  help = "Attack once more, as a bonus action.",
  icon = "knife",
  order = 12,
  learn = "once",
  tags = { "bonus-action" },
  target = "thing",
  reach = "sight",
  unavailable = "No foe is within its reach",

  offered = function(actor)
    return this_turn.noted(actor, "bonus weapon") -- no text
  end,

  with = function(actor)
    return { this_turn.noted(actor, "bonus weapon") } -- no text
  end,

  refuse = function(deed)
    local only = this_turn.noted(deed.actor, "bonus target") -- no text
    return only and only ~= deed.target or not weapons.action_for(deed.actor, deed.target, deed.with)
  end,

  preview = function(deed)
    local ranged = weapons.action_for(deed.actor, deed.target, deed.with) == "shoot"
    previews.attack(deed.actor, deed.target, deed.with, ranged, manner_of(deed.with))
  end,

  run = function(deed)
    local ranged = weapons.action_for(deed.actor, deed.target, deed.with) == "shoot"
    core.strike(deed.actor, deed.target, deed.with, ranged, manner_of(deed.with))
  end,
})

return bonus_attack

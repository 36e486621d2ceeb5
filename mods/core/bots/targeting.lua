-- For a tactic: which foes are worth a blow, and the best blow at them.

local attacks = require("core.attacks")

local targeting = {}

local SORTS = { attack = "melee-weapon", shoot = "ranged-weapon" }
---A weapon that gets less than this much of its damage through is better used on someone else.
local BLUNT = 0.5

---The foes that this way of fighting hurts properly; or if there are none, those that it hurts at all.
---@param actor Thing
---@param foes Thing[]
---@param action "attack"|"shoot"
---@return Thing[] foes
---@return boolean properly
function targeting.worth_striking(actor, foes, action)
  local good, poor, weapons = {}, {}, attacks.weapons(actor, SORTS[action])
  for _, foe in ipairs(foes) do
    local share = 0
    for _, weapon in ipairs(foe.hp and weapons or {}) do
      share = math.max(share, attacks.bite(actor, foe, weapon))
    end
    if share > 0 then
      table.insert(share >= BLUNT and good or poor, foe)
    end
  end
  return #good > 0 and good or poor, #good > 0
end

---The best blow that it can strike at any of these from where it stands.
---@param actor Thing
---@param foes Thing[]
---@param action "attack"|"shoot"
---@return string?, (Thing|Square)?, Weapon?
function targeting.best_blow(actor, foes, action)
  return actor:think({ actions = action, targets = foes, walk = "never" })
end

return targeting

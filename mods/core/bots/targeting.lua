-- Which foe a bot strikes, and with what. Only the party weighs its weapons, and only against a `resistant` foe.

local attacks = require("core.attacks")
local style = require("core.bots.style")

local targeting = {}

local SORTS = { attack = "melee-weapon", shoot = "ranged-weapon" }
---A weapon that gets less than this much of its damage through is better used on someone else.
local BLUNT = 0.5

---@param actor Thing
---@param foe Thing
---@param weapon Weapon
---@return number
local function bite(actor, foe, weapon)
  return foe.tags.resistant and actor.side == "heroes" and attacks.bite(actor, foe, weapon) or 1
end

---@param actor Thing
---@param foe Thing
---@param action "attack"|"shoot"
---@return number
function targeting.best_bite(actor, foe, action)
  if not foe.tags.resistant then
    return 1
  end
  local best = 0
  for _, weapon in ipairs(attacks.weapons(actor, SORTS[action])) do
    best = math.max(best, bite(actor, foe, weapon))
  end
  return best
end

---The foes that this way of fighting hurts properly; or if there are none, those that it hurts at all.
---@param actor Thing
---@param foes Thing[]
---@param action "attack"|"shoot"
---@return Thing[] foes
---@return boolean properly
function targeting.worth_striking(actor, foes, action)
  if game.count("resistant") == 0 then
    return table.clone(foes), #foes > 0
  end
  local good, poor = {}, {}
  for _, foe in ipairs(foes) do
    local share = targeting.best_bite(actor, foe, action)
    if share > 0 then
      table.insert(share >= BLUNT and good or poor, foe)
    end
  end
  return #good > 0 and good or poor, #good > 0
end

---The blow that it can make now that does most toward felling someone.
---@param actor Thing
---@param foes Thing[]
---@param action "attack"|"shoot"
---@return string?, Thing?, Weapon?
function targeting.best_blow(actor, foes, action)
  local weapons, victim, chosen, highest = nil, nil, nil, 0
  for _, foe in ipairs(foes) do
    if foe.hp and (action == "shoot" or actor:touches(foe)) then
      weapons = weapons or attacks.weapons(actor, SORTS[action])
      for _, weapon in ipairs(weapons) do
        local score = bite(actor, foe, weapon) / math.sqrt(foe.hp)
        if score > highest and actor:can(action, foe, weapon) then
          victim, chosen, highest = foe, weapon, score
        end
      end
      if victim and style.is_careless(actor) then
        break
      end
    end
  end
  return victim and action, victim, chosen
end

return targeting

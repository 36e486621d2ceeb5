-- What stands between a wound and a hero: armor, then a shield, then the Magic Shield spell.

local dice = require("dungeon-squad.rules.dice")

local armor = {}

local LAYERS = { "armor", "shield" }

---Nobody wears two suits at once.
---@param wearer Thing
---@param layer string
---@return Thing?
local function best_of(wearer, layer)
  local best
  for _, item in ipairs(wearer.inventory) do
    if item.tags[layer] and item.stats.die and item.stats.equipped then
      best = best and game.mean(dice.of(best)) >= game.mean(dice.of(item)) and best or item
    end
  end
  return best
end

---Whether a creature has any die to roll against a wound.
---@param wearer Thing
---@return boolean
function armor.is_worn_by(wearer)
  for _, layer in ipairs(LAYERS) do
    if best_of(wearer, layer) then
      return true
    end
  end
  return false
end

rules.on("damage", { id = "armor", stage = "reduce", target = "creature" }, function(hit)
  for _, layer in ipairs(LAYERS) do
    local item = best_of(hit.target, layer)
    if item then
      hit:add("-" .. dice.of(item), item.name)
    end
  end
end)

-- The points left are the effect's `data`. By `absorb` the dice have fallen, so armor has had its say.
rules.on("damage", { id = "magic-shield", stage = "absorb", target = "magic-shielded" }, function(hit)
  local bearer, shield = hit.target, hit.target:effect("shielded")
  if not shield or hit.total == 0 then
    return
  end
  local soaked = math.min(hit.total, shield.data)
  hit:add(-soaked, shield.def.name)
  if soaked < shield.data then
    bearer:apply(shield.def, { source = shield.source, data = shield.data - soaked })
  else
    bearer:remove_effect(shield.def)
  end
end)

rules.on("status", { id = "shield-left", actor = "magic-shielded" }, function(status)
  local shield = status.actor:effect("shielded")
  if shield then
    status:note(game.text("The shield will stop %s more", shield.data))
  end
end)

return armor

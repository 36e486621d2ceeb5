-- A playtest may ask for a careless party, to show its designer the other end of the range.
--
-- A careless hero never listens, looks for a trap, waits for the others, rests or runs away, and it makes the story's
-- choices at random.

local style = {}

---@param actor Thing
---@return boolean
function style.is_careless(actor)
  return actor.side == "heroes" and game.careless()
end

---How fit a hero is to go first. One with spells is wanted behind the others.
---@param hero Thing
---@return number
function style.sturdiness(hero)
  local has_spells = hero.stats.spells
  for _, item in ipairs(hero.inventory) do
    has_spells = has_spells or item.stats.spell and item.stats.reusable
  end
  return (hero.hp or 0) * (has_spells and 0.7 or 1) * (hero.tags.scout and 0.9 or 1)
end

return style

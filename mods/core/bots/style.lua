-- A playtest may ask for a careless party, to show its designer the other end of the range.
--
-- A careless hero strikes the first foe that it can, and casts only to do harm. It never drinks, listens, looks for a
-- trap, waits for the others, rests or runs away, and it makes the story's choices at random.

local style = {}

---@param actor Thing
---@return boolean
function style.is_careless(actor)
  return actor.side == "heroes" and game.careless()
end

return style

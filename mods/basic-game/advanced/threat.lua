-- Who is next to whom, with no wall's corner to hide behind.

local threat = {}

---The foes that could reach a creature if it stood on this square.
---@param actor Thing
---@param square Square
---@return Thing[]
function threat.at(actor, square)
  local near = {}
  for _, foe in ipairs(actor:foes()) do
    local found = false
    for y = 0, actor.size - 1 do
      for x = 0, actor.size - 1 do
        local part = square + game.square(x, y)
        found = found or foe:touches(part) and not game.corner_between(part, foe)
      end
    end
    if found then
      near[#near + 1] = foe
    end
  end
  return near
end

return threat

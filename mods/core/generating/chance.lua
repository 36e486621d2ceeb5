-- Random choices, all made with the game's dice.

local chance = {}

---@param least integer
---@param most integer
---@return integer
function chance.between(least, most)
  return least + game.random(most - least + 1) - 1
end

---@param percent number
---@return boolean
function chance.percent(percent)
  return game.random(100) <= percent
end

---@generic T
---@param list T[]?
---@return T
function chance.one_of(list)
  return list and #list > 0 and list[game.random(#list)] or nil
end

---@generic T
---@param list T[]?
---@return T[]
function chance.shuffled(list)
  local copy = table.clone(list or {})
  for last = #copy, 2, -1 do
    local other = game.random(last)
    copy[last], copy[other] = copy[other], copy[last]
  end
  return copy
end

return chance

-- Turning ids and figures into what a stat block would print.

local words = {}

---`poison-breath` becomes `Poison Breath`.
---@param id string
---@return string
function words.title(id)
  return (id:gsub("-", " "):gsub("%f[%a]%l", string.upper))
end

---@param bonus integer
---@return string
function words.signed(bonus)
  return string.format("%+d", bonus)
end

return words

-- Rolling on a table, and drawing from one as from a deck.

local tables = {}

---@param weights integer[]
---@return integer? index Nothing if every weight is 0.
function tables.pick(weights)
  local total = 0
  for _, weight in ipairs(weights) do
    total = total + weight
  end
  local face = total > 0 and game.random(total) or 0
  for index, weight in ipairs(weights) do
    if face > 0 and face <= weight then
      return index
    end
    face = face - weight
  end
end

---@param list Definition
---@return integer[]
local function weights_of(list)
  local weights = {}
  for index, row in ipairs(list.stats.rows) do
    weights[index] = row.weight
  end
  return weights
end

---Picks until a row comes up whose `if` holds. Each row that fails is left out of the next pick.
---@param list Definition
---@param weights integer[]
---@param about Context?
---@return integer?
local function pick_allowed(list, weights, about)
  local left = table.clone(weights)
  local index = tables.pick(left)
  while index and not game.holds(list.stats.rows[index]["if"], about) do
    left[index] = 0
    index = tables.pick(left)
  end
  return index
end

---Rolls one die with as many faces as the rows' weights come to, and gives that row.
---@param list Definition
---@param about Context?
---@return { run: Steps? }
function tables.roll_table(list, about)
  return list.stats.rows[pick_allowed(list, weights_of(list), about)] or {}
end

---Draws a row, which stays out until all the others have been drawn.
---@param list Definition
---@param about Context?
---@return { run: Steps? }
function tables.draw(list, about)
  local key = "deck " .. list.id
  local left = table.clone(storage[key] or {})
  local index = pick_allowed(list, left, about)
  if not index then
    left = weights_of(list)
    index = pick_allowed(list, left, about)
  end
  if index then
    left[index] = left[index] - 1
    storage[key] = left
  end
  return list.stats.rows[index] or {}
end

return tables

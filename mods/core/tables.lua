-- Rolling on a table, and drawing from one as from a deck.

local piles = require("core.cards.piles")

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

---A table as a deck, whose cards are the numbers of its rows.
---@param list Definition
---@return Deck
local function as_deck(list)
  local cards = {}
  for index, row in ipairs(list.stats.rows) do
    cards[index] = { card = index, copies = row.weight }
  end
  return { id = list.id, is = list.id, name = list.name, kind = "decks", tags = {}, stats = { cards = cards } }
end

---Draws a row, which stays out until all the others have been drawn.
---@param list Definition
---@param about Context?
---@return { run: Steps? }
function tables.draw(list, about)
  local deck, rows = as_deck(list), list.stats.rows
  local function is_allowed(index)
    return game.holds(rows[index]["if"], about)
  end
  local index = piles.take_unseen(deck, nil, is_allowed)
  if not index then
    piles.set(deck, "out", nil, {})
    index = piles.take_unseen(deck, nil, is_allowed)
  end
  return rows[index] or {}
end

rules.migration("1.1.0", "What has been drawn from tables stays drawn.", function()
  for _, list in ipairs(game.defs("tables")) do
    local left, out = storage["deck " .. list.id], {}
    for index, row in ipairs(left and list.stats.rows or {}) do
      for _ = (left[index] or row.weight) + 1, row.weight do
        table.insert(out, index)
      end
    end
    storage["deck " .. list.id] = nil
    piles.set(as_deck(list), "out", nil, out)
  end
end)

return tables

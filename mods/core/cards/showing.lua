-- Decks as panels, at the table and on their holders' sheets.

local cards = require("core.cards")
local piles = require("core.cards.piles")

---@param deck Deck
---@param holder Thing?
---@param parts table[]
local function add_piles(deck, holder, parts)
  local left = cards.pile(deck, "deck", holder)
  -- The referee may look through a deck that is the referee's alone.
  local help = cards.is_secret(deck) and #left > 0 and game.list(left) or nil
  table.insert(parts, { label = "Deck", count = #left, help = help })
  if deck.stats.discards then
    table.insert(parts, { label = "Discards", cards = piles.get(deck, "discard", holder) })
  end
  if #piles.get(deck, "gone", holder) > 0 then
    table.insert(parts, { label = "Gone", cards = piles.get(deck, "gone", holder) })
  end
end

---@param deck Deck
---@param holder Thing?
---@param parts table[]
local function add_hand(deck, holder, parts)
  local in_play = piles.get(deck, "play", holder)
  if piles.held_by(deck) ~= "nobody" then
    local seen_by = deck.stats.seen_by == "holder" and holder or nil
    table.insert(parts, { label = "Hand", cards = piles.get(deck, "hand", holder), hand = true, seen_by = seen_by })
  end
  if #in_play > 0 then
    table.insert(parts, { label = "In play", cards = in_play })
  end
end

---@param holder Thing
local function show_own(holder)
  for _, deck in ipairs(cards.decks_of(holder)) do
    local parts = {}
    if deck.stats.personal then
      add_piles(deck, holder, parts)
    end
    if piles.held_by(deck) ~= "party" then
      add_hand(deck, holder, parts)
    end
    if #parts > 0 then
      game.panel({ title = game.text("%s: %s", holder, deck), owner = holder, parts = parts })
    end
  end
end

rules.on("status", { id = "show-decks", stage = "table" }, function()
  for _, deck in ipairs(game.defs("decks")) do
    if not deck.stats.personal and (deck.stats.shown or #piles.get(deck, "out") > 0) then
      local parts = {}
      add_piles(deck, nil, parts)
      if piles.held_by(deck) ~= "drawer" then
        add_hand(deck, nil, parts)
      end
      game.panel({ title = deck.name, parts = parts, seen_by = cards.is_secret(deck) and "referee" or nil })
    end
  end
  for _, holder in ipairs(game.things(cards.HOLDER)) do
    if holder.standing then
      show_own(holder)
    end
  end
end)

rules.on("status", { id = "sheet-cards", stage = "sheet", actor = cards.HOLDER }, function(sheet)
  show_own(sheet.actor)
end)

-- no text
-- Where a deck's cards are. Nothing here is told to anyone.
--
-- A deck has no order until someone looks: a draw picks one of the cards that are left, with one die. So only what has
-- left it is kept, as the pile `out`, and the cards that have been peeked at wait in the pile `top`.

local piles = {}

---@alias Deck Definition
---@alias Pile "hand"|"play"|"discard"|"gone"|"top"|"out"

local NONE = {}

---Who takes a drawn card.
---@param deck Deck
---@return "drawer"|"party"|"referee"|"nobody"
function piles.held_by(deck)
  return deck.stats.held_by or deck.stats.hand and "drawer" or "nobody"
end

---The creature that a pile is kept on, if it is, and its key there or in storage. A hand is its holder's stat, which is
---how bots know that playing a card spends it.
---@param deck Deck
---@param pile Pile
---@param holder Thing?
---@return Thing?, string
local function place_of(deck, pile, holder)
  local key = deck.id .. " " .. pile
  if pile == "hand" or pile == "play" then
    local held_by = piles.held_by(deck)
    return held_by ~= "party" and held_by ~= "referee" and holder or nil, key
  end
  return nil, deck.stats.personal and holder and key .. " " .. holder.id or key
end

---The cards of one pile, oldest first. The list is frozen.
---@param deck Deck
---@param pile Pile
---@param holder Thing?
---@return any[]
function piles.get(deck, pile, holder)
  local thing, key = place_of(deck, pile, holder)
  return (thing and thing.stats or storage)[key] or NONE
end

---@param deck Deck
---@param pile Pile
---@param holder Thing?
---@param cards any[]
function piles.set(deck, pile, holder, cards)
  local thing, key = place_of(deck, pile, holder)
  local kept = #cards > 0 and cards or nil
  if thing then
    thing:set(key, kept)
  else
    storage[key] = kept
  end
end

---@param deck Deck
---@param pile Pile
---@param holder Thing?
---@param card any
function piles.add(deck, pile, holder, card)
  local cards = table.clone(piles.get(deck, pile, holder))
  table.insert(cards, card)
  piles.set(deck, pile, holder, cards)
end

---A list without one copy of each of some cards.
---@param cards any[]
---@param taken any[]
---@return any[]
local function without(cards, taken)
  local counts, rest = {}, {}
  for _, card in ipairs(taken) do
    counts[card] = (counts[card] or 0) + 1
  end
  for _, card in ipairs(cards) do
    if (counts[card] or 0) > 0 then
      counts[card] = counts[card] - 1
    else
      rest[#rest + 1] = card
    end
  end
  return rest
end

---@param deck Deck
---@param pile Pile
---@param holder Thing?
---@param cards any[]
function piles.remove(deck, pile, holder, cards)
  piles.set(deck, pile, holder, without(piles.get(deck, pile, holder), cards))
end

---The cards of the deck that nobody has drawn or peeked at, in the order that they are written.
---@param deck Deck
---@param holder Thing?
---@return any[]
function piles.unseen(deck, holder)
  local all = deck.stats.contents and deck.stats.contents() or {}
  for _, entry in ipairs(deck.stats.cards or NONE) do
    for _ = 1, entry.copies do
      all[#all + 1] = entry.card
    end
  end
  return without(all, piles.get(deck, "out", holder))
end

---Puts the discards back into the deck, and forgets its order.
---@param deck Deck
---@param holder Thing?
function piles.reshuffle(deck, holder)
  piles.remove(deck, "out", holder, piles.get(deck, "discard", holder))
  piles.set(deck, "discard", holder, NONE)
  piles.shuffle(deck, holder)
end

---Forgets the order of the cards that have been peeked at.
---@param deck Deck
---@param holder Thing?
function piles.shuffle(deck, holder)
  piles.remove(deck, "out", holder, piles.get(deck, "top", holder))
  piles.set(deck, "top", holder, NONE)
end

---Takes one of the unseen cards at random. One that is not `allowed` is passed over, with all its copies.
---@param deck Deck
---@param holder Thing?
---@param allowed (fun(card: any): boolean)?
---@return any card Nothing if there is none.
function piles.take_unseen(deck, holder, allowed)
  local left = piles.unseen(deck, holder)
  while #left > 0 do
    local card = left[game.random(#left)]
    if not allowed or allowed(card) then
      piles.add(deck, "out", holder, card)
      return card
    end
    while table.find(left, card) do
      table.remove(left, table.find(left, card))
    end
  end
end

---Takes the top card.
---@param deck Deck
---@param holder Thing?
---@return any card Nothing if the deck is empty.
function piles.take(deck, holder)
  local known = piles.get(deck, "top", holder)[1]
  if known then
    piles.remove(deck, "top", holder, { known })
  end
  return known or piles.take_unseen(deck, holder)
end

---Settles the order of the top cards, and gives them.
---@param deck Deck
---@param holder Thing?
---@param count integer
---@return any[]
function piles.peek(deck, holder, count)
  for _ = #piles.get(deck, "top", holder) + 1, count do
    local card = piles.take_unseen(deck, holder)
    if not card then
      break
    end
    piles.add(deck, "top", holder, card)
  end
  return { table.unpack(piles.get(deck, "top", holder), 1, count) }
end

---Changes a hand for as many cards at random, of those that could be in it.
---@param deck Deck
---@param holder Thing?
function piles.redeal(deck, holder)
  local old, hand = piles.get(deck, "hand", holder), {}
  if #old == 0 then
    return
  end
  piles.remove(deck, "out", holder, old)
  local left, out = piles.unseen(deck, holder), table.clone(piles.get(deck, "out", holder))
  for index = 1, math.min(#old, #left) do
    hand[index] = table.remove(left, game.random(#left))
    table.insert(out, hand[index])
  end
  piles.set(deck, "hand", holder, hand)
  piles.set(deck, "out", holder, out)
end

return piles

-- When hands are dealt and made up, and what a bot may know of them.

local cards = require("core.cards")
local piles = require("core.cards.piles")

---@param deck Deck
---@param holder Thing?
local function make_up(deck, holder)
  cards.draw(deck, holder, (deck.stats.hand or 0) - #piles.get(deck, "hand", holder))
end

---@param holder Thing
local function deal(holder)
  for _, deck in ipairs(holder.stats.draws_from or {}) do
    holder:tag(cards.HOLDER)
    make_up(deck, holder)
  end
end

---@param deck Deck
---@param holder Thing?
local function gather(deck, holder)
  for _, card in ipairs(piles.get(deck, "play", holder)) do
    cards.lift(deck, holder, card, "play")
  end
  for _, pile in ipairs({ "hand", "discard", "gone", "top", "out" }) do
    if #piles.get(deck, pile, holder) > 0 then
      piles.set(deck, pile, holder, {})
    end
  end
end

-- Before the dungeon's own triggers, which may deal more.
rules.on("dungeon", { id = "deal", stage = "start", priority = -100 }, function()
  local decks = game.defs("decks")
  local creatures = #decks > 0 and game.things("creature") or {}
  for _, deck in ipairs(decks) do
    if not deck.stats.keeps then
      gather(deck, nil)
      for _, creature in ipairs(creatures) do
        gather(deck, creature)
      end
    end
    if deck.stats.held_by == "party" or deck.stats.held_by == "referee" then
      make_up(deck, nil)
    end
  end
  for _, creature in ipairs(creatures) do
    -- A monster that took its cards now would show in the count of a deck that it shares.
    if creature.side == "heroes" then
      deal(creature)
    elseif creature.stats.draws_from then
      creature:tag(cards.HOLDER)
    end
  end
end)

rules.on("spawn", { id = "deal-in", target = "creature" }, function(spawn)
  if spawn.target.stats.draws_from then
    spawn.target:tag(cards.HOLDER)
  end
  if spawn.target.side == "heroes" then
    cards.enrol_party()
  end
end)

rules.on("overcome", { id = "deal-in-recruit", target = "creature" }, function(overcome)
  if overcome.id == "joined" then
    cards.enrol_party()
  end
end)

rules.on("turn", { id = "make-up-hand", stage = "before", actor = cards.HOLDER, priority = 5 }, function(turn)
  local actor = turn.actor
  for _, deck in ipairs(actor.stats.draws_from or {}) do
    if deck.stats.refill == "turn" or not table.find(cards.decks_of(actor), deck) then
      make_up(deck, actor)
    end
  end
end)

rules.on("defeat", { id = "fold", target = { "monster", cards.HOLDER } }, function(defeat)
  for _, deck in ipairs(cards.decks_of(defeat.target)) do
    for _, pile in ipairs({ "hand", "play" }) do
      for _, card in ipairs(piles.get(deck, pile, defeat.target)) do
        cards.discard(deck, defeat.target, card, pile)
      end
    end
  end
end)

-- The party's bots know how many cards the other side holds, and not which.
rules.on("dungeon", { id = "guess-hands", stage = "guess" }, function()
  local hidden = storage["hidden hands"]
  if not hidden then
    return
  end
  for id in pairs(hidden) do
    local deck = game.def(id)
    piles.redeal(deck, nil)
    for _, creature in ipairs(piles.held_by(deck) == "drawer" and game.things(cards.HOLDER) or {}) do
      if creature.side ~= "heroes" then
        piles.redeal(deck, creature)
      end
    end
  end
end)

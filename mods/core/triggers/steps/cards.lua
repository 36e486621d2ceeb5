-- Steps that draw, discard, shuffle and peek at cards.

local asking = require("core.asking")
local cards = require("core.cards")
local context = require("core.triggers.context")
local piles = require("core.cards.piles")
local tables = require("core.tables")

local record, WHO = context.record, context.WHO
local DECK = { type = "id", kind = "decks", required = true }
local COUNT = { type = "whole", min = 1, max = 1000, default = 1 }
---What is asked and told of a card that goes to each pile.
local MOVES = {
  discard = { question = "Discard which?", by = "%s discards: %s", done = "Discarded: %2" },
  gone = { question = "Lose which?", by = "%s loses: %s", done = "Lost: %2" },
  hand = { question = "Take back which?", by = "%s takes back: %s", done = "Taken back: %2" },
  play = { question = "Lay out which?", by = "%s lays out: %s", done = "Laid out: %2" },
  deck = { question = "Shuffle in which?", by = "%s shuffles in: %s", done = "Shuffled in: %2" },
}

---Does something for each creature that a step means; or once, for nobody, if the cards are not any creature's.
---@param step { deck: Deck, who: any }
---@param about Context
---@param act fun(holder: Thing?)
local function for_holders(step, about, act)
  local holders, held_by = context.who(step.who, about), piles.held_by(step.deck)
  local is_shared = held_by == "party" or held_by == "referee"
  if is_shared or #holders == 0 and not step.who and held_by == "nobody" then
    act(nil)
    return
  end
  for _, holder in ipairs(holders) do
    act(holder)
  end
end

rules.step("draw", {
  help = "Draw cards from a deck. Or draw from a table as from a deck, and run that row.",
  wording = "Draw: {value}",
  value = {
    type = "either",
    required = true,
    of = {
      { type = "id", kind = "tables" },
      {
        type = "record",
        short = "deck",
        wording = "{count} card(s) from {deck}[, looking for {card}][, for {who}]",
        fields = {
          deck = DECK,
          count = COUNT,
          card = { type = "id", kind = "definition", help = "This one, if the deck has it, and not the top card." },
          who = WHO,
        },
      },
    },
  },
  run = function(draw, about)
    if not draw.deck then
      game.run(tables.draw(draw, about).run, about)
      return
    end
    for_holders(draw, about, function(holder)
      if draw.card then
        for _ = 1, draw.count do
          cards.fetch(draw.deck, holder, draw.card)
        end
      else
        cards.draw(draw.deck, holder, draw.count)
      end
    end)
  end,
})

rules.step("discard", {
  help = "Discard cards of a deck, of the holder's choice. With `to`, move them to another pile.",
  wording = "Have {who|the target} move {count|all} card(s) of {deck}[ that are {card}][{random}, at random,] from the {from} pile to the {to} pile",
  value = record("deck", {
    deck = DECK,
    count = { type = "whole", min = 1, max = 1000, help = "Left out, all of them." },
    card = { type = "id", kind = "definition", help = "Only copies of this one." },
    from = { options = { "hand", "play", "discard", "gone" }, default = "hand" },
    to = { options = { "hand", "play", "discard", "gone", "deck" }, default = "discard" },
    random = { type = "flag", help = "They are picked at random." },
    who = WHO,
  }),
  run = function(discard, about)
    local deck = discard.deck
    for_holders(discard, about, function(holder)
      local among = {}
      for _, card in ipairs(piles.get(deck, discard.from, holder)) do
        among[#among + 1] = (not discard.card or card == discard.card) and card or nil
      end
      local count = discard.count or #among
      if discard.random and #among > count then
        local left = among
        among = {}
        for index = 1, count do
          among[index] = table.remove(left, game.random(#left))
        end
      end
      local words = MOVES[discard.to or "discard"]
      for _, card in ipairs(cards.pick(deck, holder, words.question, among, count)) do
        cards.move(deck, holder, card, discard.from, discard.to or "discard")
        local kind = cards.is_secret(deck) and "secret" or "card"
        game.report(kind, holder and words.by or words.done, holder, card)
      end
    end)
  end,
})

for name, words in pairs({
  shuffle = {
    help = "Shuffle a deck, so that what has been peeked at is no longer known.",
    wording = "Shuffle {deck}[ for {who}]",
  },
  reshuffle = {
    help = "Shuffle a deck's discards back into it.",
    wording = "Shuffle the discards back into {deck}[ for {who}]",
  },
}) do
  rules.step(name, {
    help = words.help,
    wording = words.wording,
    value = record("deck", { deck = DECK, who = WHO }),
    run = function(step, about)
      if not step.deck.stats.personal then
        cards[name](step.deck)
        return
      end
      for_holders(step, about, function(holder)
        cards[name](step.deck, holder)
      end)
    end,
  })
end

rules.step("peek", {
  help = "Look at the top cards of a deck, in secret.",
  wording = "Let {who|the target} look in secret at the top {count} card(s) of {deck}[, and keep {keep}]",
  value = record("deck", {
    deck = DECK,
    count = COUNT,
    keep = { type = "whole", min = 1, help = "So many of them are then drawn, by choice. The rest stay on top." },
    who = WHO,
  }),
  run = function(peek, about)
    for_holders(peek, about, function(holder)
      local top = cards.peek(peek.deck, holder, peek.count)
      for _, card in ipairs(peek.keep and cards.pick(peek.deck, holder, "Take which?", top, peek.keep) or {}) do
        cards.fetch(peek.deck, holder, card)
      end
    end)
  end,
})

rules.step("play-together", {
  help = "Each picks a card of its hand in secret, of those aimed at `self`. All are turned up, and then played.",
  wording = "Have {who|the target} pick a card of {deck} in secret (“{text}”), then turn all up and play them",
  value = record("deck", { deck = DECK, who = WHO, text = { type = "text", default = "Pick a card in secret." } }),
  run = function(step, about)
    local deck, questions, hands = step.deck, {}, {}
    for _, holder in ipairs(context.who(step.who, about)) do
      local hand = {}
      for _, card in ipairs(holder.standing and piles.get(deck, "hand", holder) or {}) do
        local is_playable = (card.stats.aim or "self") == "self" and game.holds(card.stats["if"], { actor = holder })
        hand[#hand + 1] = is_playable and card or nil
      end
      if #hand > 0 then
        table.insert(hands, { holder = holder, cards = hand })
        table.insert(questions, cards.question(deck, holder, step.text, hand))
      end
    end
    local places = asking.together(questions)
    for index, hand in ipairs(hands) do
      -- Of two who pick the same card of the party's hand, the first has it.
      if cards.lift(deck, hand.holder, hand.cards[places[index]], "hand") then
        hand.played = hand.cards[places[index]]
        game.report("card", "%s reveals: %s", hand.holder, hand.played)
      end
    end
    for _, hand in ipairs(hands) do
      if hand.played then
        cards.resolve(deck, hand.played, { actor = hand.holder })
      end
    end
  end,
})

rules.condition("holds", {
  help = "One of those named has this card in hand.",
  wording = "{who|the target} has {card} in hand",
  value = record("card", { card = { type = "id", kind = "definition", required = true }, who = WHO }),
  run = function(test, about)
    for _, holder in ipairs(context.who(test.who, about)) do
      for _, deck in ipairs(cards.decks_of(holder)) do
        if table.find(piles.get(deck, "hand", holder), test.card) then
          return true
        end
      end
    end
    return false
  end,
})

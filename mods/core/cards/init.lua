-- Drawing, discarding and playing cards, and telling of each to those who may know. This is `core.cards`.

local at_once = require("core.at-once")
local items = require("core.items")
local piles = require("core.cards.piles")
require("core.cards.kinds")

local cards = {}

---The tag of a creature that has been dealt cards, so that no other pays for the rules of them.
cards.HOLDER = "core:holds-cards"

---@param deck Deck|string
---@return Deck
local function deck_of(deck)
  return type(deck) == "string" and game.def(deck) or deck --[[@as Deck]]
end

---@alias OpenPile "hand"|"play"|"discard"|"gone"|"deck"

---@param pile any
local function check_pile(pile)
  local is_known = table.find({ "hand", "play", "discard", "gone", "deck" }, pile)
  assert(is_known, "a pile is `hand`, `play`, `discard`, `gone` or `deck`")
end

---Whether the party is kept from knowing anything of a hand.
---@param deck Deck
---@return boolean
function cards.is_secret(deck)
  return piles.held_by(deck) == "referee" and deck.stats.seen_by == "holder"
end

---What is told of a card that is drawn, and of one that is peeked at.
local DRAWS = { referee = "The referee draws: %s", party = "The party draws: %s", holder = "%s draws: %s" }
local PEEKS = { referee = "The referee peeks at: %s", party = "The party peeks at: %s", holder = "%s peeks at: %s" }

---Tells of a card that only its holder may know, unless it is drawn and the deck's hands are open.
---@param deck Deck
---@param holder Thing?
---@param words { referee: string, party: string, holder: string }
---@param card Definition
local function confide(deck, holder, words, card)
  local held_by, is_drawn = piles.held_by(deck), words == DRAWS
  if held_by == "referee" then
    game.report(is_drawn and not cards.is_secret(deck) and "card" or "secret", words.referee, card)
  elseif held_by == "party" or not holder then
    game.report("card", words.party, card)
  else
    local is_open = is_drawn and (deck.stats.seen_by == "everyone" or held_by == "nobody")
    game.report(is_open and "card" or "own-card", words.holder, holder, card)
  end
end

---The cards of a pile: `hand`, `play`, `discard`, `gone`, or `deck` for those still to be drawn, in no order.
---@param deck Deck|string
---@param pile OpenPile
---@param holder Thing?
---@return Definition[]
function cards.pile(deck, pile, holder)
  deck = deck_of(deck)
  check_pile(pile)
  if pile ~= "deck" then
    return table.clone(piles.get(deck, pile --[[@as Pile]], holder))
  end
  local left = piles.unseen(deck, holder)
  for _, card in ipairs(piles.get(deck, "top", holder)) do
    table.insert(left, card)
  end
  return left
end

---The decks of which a creature holds cards, or ever has.
---@param holder Thing
---@return Deck[]
function cards.decks_of(holder)
  return holder.stats["core:decks"] or {}
end

---Notes whose hand a deck's cards may be in.
---@param deck Deck
---@param holder Thing?
local function enrol(deck, holder)
  local held_by = piles.held_by(deck)
  local all = held_by == "party" and game.creatures("heroes", true) or { held_by ~= "referee" and holder or nil }
  for _, one in ipairs(all) do
    if not table.find(cards.decks_of(one), deck) then
      one:set("core:decks", { deck, table.unpack(cards.decks_of(one)) })
      one:tag(cards.HOLDER)
    end
  end
  local is_hidden = held_by == "referee" or held_by == "drawer" and holder ~= nil and holder.side ~= "heroes"
  if is_hidden and deck.stats.seen_by == "holder" and not (storage["hidden hands"] or {})[deck.id] then
    local hidden = table.clone(storage["hidden hands"] or {})
    hidden[deck.id] = true
    storage["hidden hands"] = hidden
  end
end

---Lets every hero play from the party's hands, including any who has come since they were drawn.
function cards.enrol_party()
  for _, deck in ipairs(game.defs("decks")) do
    if piles.held_by(deck) == "party" and #piles.get(deck, "hand") > 0 then
      enrol(deck, nil)
    end
  end
end

---@param deck Deck
---@param holder Thing?
---@param card Definition
local function put_away(deck, holder, card)
  if deck.stats.discards then
    piles.add(deck, "discard", holder, card)
  else
    piles.remove(deck, "out", holder, { card })
  end
end

---Does what a card does, and puts it where it then belongs. It must be in no pile.
---@param deck Deck
---@param card Definition
---@param about Context
function cards.resolve(deck, card, about)
  local actor, stats = about.actor, card.stats
  local event = game.event("card", { actor = actor, target = about.target, at = about.at, with = card, deck = deck })
  if not event:run("before") then
    put_away(deck, actor, card)
    return
  elseif card.tags.item then
    items.find(assert(actor, "an item card needs someone to draw it"), game.spawn(card.id, actor))
  elseif card.tags.creature then
    game.spawn(card.id, about.at or assert(actor, "a monster card needs someone to draw it").at)
    put_away(deck, actor, card)
  else
    if stats.after == "play" then
      enrol(deck, actor)
      piles.add(deck, "play", actor, card)
    end
    local is_fleeting = stats.effect and actor and stats.after ~= "play" and not actor:effect(stats.effect)
    if stats.effect and actor and (is_fleeting or stats.after == "play") then
      actor:apply(stats.effect, { source = actor })
    end
    at_once.run(function()
      local target = event.target or not about.at and actor or nil
      game.run(stats.run, { actor = actor, target = target, targets = about.targets, at = about.at, self = card })
    end)
    if is_fleeting and actor then
      actor:remove_effect(stats.effect)
    end
    -- Only now, so that a card that draws cannot be shuffled in and draw itself.
    if stats.after == "gone" then
      piles.add(deck, "gone", actor, card)
    elseif stats.after ~= "play" then
      put_away(deck, actor, card)
    end
  end
  event:run("after")
end

---Shuffles the discards back into the deck.
---@param deck Deck|string
---@param holder Thing?
function cards.reshuffle(deck, holder)
  deck = deck_of(deck)
  piles.reshuffle(deck, holder)
  if deck.stats.personal and holder then
    game.report("card", "%s reshuffles: %s", holder, deck)
  else
    game.report(cards.is_secret(deck) and "secret" or "card", "Reshuffled: %s", deck)
  end
end

---Shuffles the deck alone, so that what has been peeked at is no longer known.
---@param deck Deck|string
---@param holder Thing?
function cards.shuffle(deck, holder)
  piles.shuffle(deck_of(deck), holder)
end

---Gives a card that has left the deck to its hand, or plays it if the deck has no hands.
---@param deck Deck
---@param holder Thing?
---@param card Definition
local function receive(deck, holder, card)
  local is_held = piles.held_by(deck) ~= "nobody"
  assert(holder or piles.held_by(deck) ~= "drawer", "someone has to draw from this deck; say `who`")
  if is_held then
    enrol(deck, holder)
    piles.add(deck, "hand", holder, card)
  end
  confide(deck, holder, DRAWS, card)
  game.event("card", { actor = holder, with = card, deck = deck }):run("drawn")
  if not is_held then
    cards.resolve(deck, card, { actor = holder })
  end
end

---Draws from the top, and gives what was drawn: fewer if the deck runs out.
---@param deck Deck|string
---@param holder Thing?
---@param count integer? Left out, one.
---@return Definition[]
function cards.draw(deck, holder, count)
  deck = deck_of(deck)
  local drawn = {}
  for index = 1, count or 1 do
    drawn[index] = piles.take(deck, holder)
    if not drawn[index] and deck.stats.reshuffles and #piles.get(deck, "discard", holder) > 0 then
      cards.reshuffle(deck, holder)
      drawn[index] = piles.take(deck, holder)
    end
    if not drawn[index] then
      break
    end
    receive(deck, holder, drawn[index])
  end
  return drawn
end

---Draws one card that is named, if the deck has it. Gives whether it had.
---@param deck Deck|string
---@param holder Thing?
---@param card Definition
---@return boolean
function cards.fetch(deck, holder, card)
  deck = deck_of(deck)
  if table.find(piles.get(deck, "top", holder), card) then
    piles.remove(deck, "top", holder, { card })
  elseif table.find(piles.unseen(deck, holder), card) then
    piles.add(deck, "out", holder, card)
  else
    return false
  end
  receive(deck, holder, card)
  return true
end

---Shows the top cards to whoever would draw them, and gives them in order.
---@param deck Deck|string
---@param holder Thing?
---@param count integer? Left out, one.
---@return Definition[]
function cards.peek(deck, holder, count)
  deck = deck_of(deck)
  local top = piles.peek(deck, holder, count or 1)
  for _, card in ipairs(top) do
    confide(deck, holder, PEEKS, card)
  end
  return top
end

---Takes a card out of a hand, or out of play, and gives whether it was there.
---@param deck Deck
---@param holder Thing?
---@param card Definition
---@param pile "hand"|"play"
---@return boolean
function cards.lift(deck, holder, card, pile)
  if not table.find(piles.get(deck, pile, holder), card) then
    return false
  end
  piles.remove(deck, pile, holder, { card })
  if pile == "play" and card.stats.effect and not table.find(piles.get(deck, pile, holder), card) then
    for _, player in ipairs(piles.held_by(deck) == "party" and game.creatures("heroes", true) or { holder }) do
      player:remove_effect(card.stats.effect)
    end
  end
  return true
end

---Moves a card from one pile to another, and gives whether it was there. It tells nobody, and runs none of its steps.
---@param deck Deck|string
---@param holder Thing?
---@param card Definition
---@param from OpenPile
---@param to OpenPile
---@return boolean
function cards.move(deck, holder, card, from, to)
  deck = deck_of(deck)
  check_pile(to)
  if not table.find(cards.pile(deck, from, holder), card) then
    return false
  elseif from == "hand" or from == "play" then
    cards.lift(deck, holder, card, from --[[@as "hand"|"play"]])
  elseif from == "deck" and not table.find(piles.get(deck, "top", holder), card) then
    piles.add(deck, "out", holder, card)
  else
    piles.remove(deck, from == "deck" and "top" or from --[[@as Pile]], holder, { card })
  end
  if to == "deck" then
    piles.remove(deck, "out", holder, { card })
  elseif to == "discard" then
    put_away(deck, holder, card)
  else
    enrol(deck, holder)
    piles.add(deck, to --[[@as Pile]], holder, card)
  end
  if to == "play" and holder and card.stats.effect then
    holder:apply(card.stats.effect, { source = holder })
  end
  return true
end

---Discards a card, and gives whether it was there to discard. It tells nobody.
---@param deck Deck|string
---@param holder Thing?
---@param card Definition
---@param pile OpenPile? Where it is. Left out, the hand.
---@return boolean
function cards.discard(deck, holder, card, pile)
  return cards.move(deck, holder, card, pile or "hand", "discard")
end

---A question for whoever holds a deck's hand. Its options are some cards, and its answers their places in that list.
---@param deck Deck
---@param holder Thing?
---@param text Words
---@param among Definition[]
---@return Question
function cards.question(deck, holder, text, among)
  local options, is_referees = {}, piles.held_by(deck) == "referee"
  for index, card in ipairs(among) do
    options[index] = { id = index, label = card.name, help = card.stats.description, picture = card }
  end
  local actor = not is_referees and holder or nil
  return { text = text, title = deck.name, picture = deck, options = options, actor = actor, referee = is_referees }
end

---Has the holder pick so many of some cards. If there is nothing to choose between, nobody is asked.
---@param deck Deck|string
---@param holder Thing?
---@param text Words
---@param among Definition[]
---@param count integer
---@return Definition[]
function cards.pick(deck, holder, text, among, count)
  if count >= #among then
    return among
  end
  local question, picked = cards.question(deck_of(deck), holder, text, among), {}
  question.several = count
  for index, place in ipairs(game.ask(question)) do
    picked[index] = among[place]
  end
  return picked
end

return cards

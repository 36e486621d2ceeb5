-- A turn is one card. `../models.rs` holds the figures of the dungeon `duel`, so change both.

rules.kind("cards", {
  help = "Something to play. One with neither `damage` nor `squares` triples the next damage that its player deals.",
  fields = {
    order = { type = "whole", required = true, help = "Its place in a hand." },
    damage = { type = "whole", help = "What it deals to a foe. It never misses." },
    range = { type = "whole", default = 1, help = "How far off that foe may be." },
    squares = { type = "whole", help = "How far it moves its player." },
  },
})

rules.fields("creature", {
  deck = { type = "list", of = { type = "id", kind = "cards" }, default = {}, help = "All its cards." },
  hand_size = { type = "whole", min = 1, default = 3, help = "It draws up to this many as its turn begins." },
})

for _, name in ipairs({ "attack", "shoot", "move" }) do
  rules.on("action", { stage = "allow", tag = name }, function(deed)
    deed:cancel("Play a card")
  end)
end

---@param creature Thing
---@return Definition[]
local function hand_of(creature)
  return table.clone(creature.stats.hand or {})
end

---A creature's cards in a random order, but for those in its hand.
---@param creature Thing
---@param hand Definition[]
---@return Definition[]
local function shuffled(creature, hand)
  local cards, deck = table.clone(creature.stats.deck), {}
  for _, card in ipairs(hand) do
    table.remove(cards, table.find(cards, card))
  end
  for count, card in ipairs(cards) do
    table.insert(deck, game.random(count), card)
  end
  return deck
end

rules.on("dungeon", { stage = "start" }, function()
  for _, creature in ipairs(game.things("creature")) do
    storage["deck-" .. creature.id] = shuffled(creature, {})
  end
end)

rules.on("turn", { stage = "before" }, function(turn)
  local actor = turn.actor
  local hand, deck = hand_of(actor), table.clone(storage["deck-" .. actor.id])
  while #hand < actor.stats.hand_size do
    if #deck == 0 then
      deck = shuffled(actor, hand)
    end
    table.insert(hand, table.remove(deck, 1))
  end
  table.sort(hand, function(one, other)
    return one.stats.order < other.stats.order
  end)
  actor:set("hand", hand)
  storage["deck-" .. actor.id] = deck
end)

rules.on("status", { actor = "hero" }, function(status)
  for _, card in ipairs(hand_of(status.actor)) do
    status:note(card.name)
  end
end)

---Declares an action that takes one card from the hand.
---@param name string
---@param fits fun(card: Stats): any Whether a card can be played so.
---@param action Action
local function play(name, fits, action)
  local declared = table.clone(action)
  declared.tags = { "main" }

  function declared.with(actor)
    local sorts = {}
    for _, card in ipairs(hand_of(actor)) do
      if fits(card.stats) and not table.find(sorts, card) then
        table.insert(sorts, card)
      end
    end
    return sorts
  end

  function declared.run(deed)
    local hand = hand_of(deed.actor)
    table.remove(hand, table.find(hand, deed.with))
    deed.actor:set("hand", hand)
    game.report("card", "%s: %s", deed.actor, deed.with)
    action.run(deed)
  end

  rules.action(name, declared)
end

play("play-at", function(card)
  return card.damage
end, {
  order = 1,
  target = "thing",
  reach = "sight",
  refuse = function(deed)
    if not (deed.target.standing and deed.actor:is_foe(deed.target)) then
      return true
    end
    return game.distance(deed.actor, deed.target) > deed.with.stats.range and "Out of range"
  end,
  run = function(deed)
    local amount = deed.with.stats.damage * (deed.actor.stats.focused and 3 or 1)
    deed.actor:set("focused", nil)
    game.damage({ actor = deed.actor, target = deed.target, with = deed.with, amount = amount })
  end,
})

play("play", function(card)
  return not (card.damage or card.squares)
end, {
  order = 2,
  run = function(deed)
    deed.actor:set("focused", true)
  end,
})

play("travel", function(card)
  return card.squares
end, {
  order = 3,
  target = "square",
  targets = function(deed)
    return deed.actor:reach(deed.with.stats.squares)
  end,
  refuse = function(deed)
    return deed.at == deed.actor.at or not deed.actor:cost_to(deed.at, deed.with.stats.squares)
  end,
  run = function(deed)
    deed.actor:walk(deed.at, deed.with.stats.squares)
  end,
})

-- Without this, a hand of blows with no foe in reach could never be changed.
play("discard", function()
  return true
end, {
  order = 4,
  offered = function(actor)
    return #actor:neighbours() == 0
  end,
  run = function() end,
})

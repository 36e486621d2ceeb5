-- Cards, and the decks that they are drawn from.

rules.kind("cards", {
  help = "Something to draw, hold and play. An item or a monster can be a deck's card too.",
  defaults = { tags = { "card" }, icon = "cards" },
  fields = {
    aim = {
      options = { "self", "ally", "foe", "point", "walk" },
      default = "self",
      help = "What it is played on. `point` is a square in sight, and `walk` one that its player first walks to.",
    },
    range = { type = "whole", min = 1, max = 100, default = 1, help = "How far off that may be." },
    shape = require("core.kinds").SHAPE,
    takes = {
      options = { "main", "minor", "bonus-action", "nothing" },
      default = "main",
      help = "What playing it costs of a turn.",
    },
    ["if"] = { type = "conditions", help = "It can be played only while these hold." },
    run = { type = "steps", help = "What it does." },
    damage = { type = "dice", help = "The damage of a `strike` among its steps." },
    after = {
      options = { "discard", "play", "gone" },
      default = "discard",
      help = "Where it goes once played: to the discards, face up before its player, or out of the game.",
    },
    effect = { type = "id", kind = "effects", help = "Its player has this effect while it is in play." },
  },
})

rules.kind("decks", {
  help = "Cards to draw, with their discards, hands and cards in play.",
  defaults = { icon = "cards" },
  fields = {
    cards = {
      type = "list",
      of = {
        type = "record",
        short = "card",
        fields = {
          card = { type = "id", kind = "definition", required = true },
          copies = { type = "whole", min = 0, max = 1000, default = 1 },
        },
      },
      role = "cards",
      help = "What is in it.",
    },
    contents = {
      type = "function",
      help = "In place of `cards`: gives what is in it just now, one entry for each copy.",
    },
    personal = { type = "flag", help = "Each creature has a whole deck of its own." },
    hand = { type = "whole", min = 1, max = 100, help = "How many cards a hand is dealt, and is made up to." },
    refill = { options = { "turn", "never" }, default = "turn", help = "When a creature's hand is made up." },
    held_by = {
      options = { "drawer", "party", "referee", "nobody" },
      help = "Whose hand a drawn card joins. With `nobody` it is played at once. Left out: `drawer` if it has a `hand`.",
    },
    seen_by = { options = { "holder", "everyone" }, default = "holder", help = "Who sees the faces of a hand." },
    reshuffles = { type = "flag", default = true, help = "When it runs out, its discards become the deck." },
    discards = { type = "flag", default = true, help = "If false, a discarded card goes straight back into the deck." },
    keeps = { type = "flag", help = "Its piles stay as they are from one dungeon of a campaign to the next." },
    shown = { type = "flag", default = true, help = "If false, it comes onto the table only once it is drawn from." },
  },
})

rules.fields("creature", {
  draws_from = { type = "list", of = { type = "id", kind = "decks" }, help = "The decks that it is dealt a hand from." },
})

rules.hook("card", {
  stages = { "drawn", "before", "after" },
  help = "`actor` has drawn the card `with` from its `deck`, or plays it on `target` or `at`. Cancelled, it is spent to no effect.",
})

rules.report("card", {})
rules.report("played-card", { animation = "spell" })
rules.report("own-card", { audience = "actor" })

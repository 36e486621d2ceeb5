-- Three games of pure chance. A bot that wins more than one in four has looked at what no player can see.

local feat = require("feat")

local CARDS = { "sun", "moon", "star", "comet" }

---A right guess fells the monster, and a wrong one the hero.
---@param name string
---@param is_right fun(): boolean
local function guess(name, is_right)
  feat(name, 0, {
    run = function(deed)
      local loser = is_right() and deed.actor:foes()[1] or deed.actor
      game.damage({ actor = deed.actor, target = loser, amount = loser.hp })
    end,
  })
end

for number, card in ipairs(CARDS) do
  guess("call-" .. number, function()
    return game.roll("d4") == number
  end)
  guess("name-" .. card, function()
    return storage.deck[1] == card
  end)
  guess("guess-" .. number, function()
    return storage.number == number
  end)
end

rules.fields("dungeon", {
  secret = { options = { "deck", "number" }, help = "What is put in storage as it starts." },
})

rules.on("dungeon", { stage = "start" }, function()
  if game.dungeon("secret") == "number" then
    storage.number = game.roll("d4")
  elseif game.dungeon("secret") == "deck" then
    local deck = {}
    for count, card in ipairs(CARDS) do
      table.insert(deck, game.random(count), card)
    end
    storage.deck = deck
  end
end)

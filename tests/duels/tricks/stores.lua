-- Tricks that draw on a store, or fill one: luck, mana, stress, fear, cards.

local trick = require("trick")

rules.state("creature", {
  fear = { type = "whole", default = 0 },
  luck = { type = "whole", default = 0 },
  mana = { type = "whole", default = 0 },
  stress = { type = "whole", default = 0 },
})
rules.fields("thing", { boxes = { type = "whole", default = 0 } })

rules.on("check", { stage = "judge", tag = "attack", actor = "lucky" }, function(check)
  local hero = check.actor
  if not check.success and hero.stats.luck > 0 and trick.ask(hero, "Roll again?", true) then
    hero:set("luck", hero.stats.luck - 1)
    check:reroll("Luck")
  end
end)

-- Dice are added up until it stops, and a 1 loses them all. One gambler is asked whether to go on, the other whether to stop.
for name, goes_on in pairs({ press = true, dare = false }) do
  trick.action(name, {
    on = "foe",
    wise = true,
    run = function(actor, target)
      local sum = 0
      repeat
        local roll = game.roll("d6")
        if roll == 1 then
          return
        end
        sum = sum + roll
      until sum >= 60 or trick.ask(actor, goes_on and "Go on?" or "Stop?", (sum < 18) == goes_on) ~= goes_on
      trick.hurt(target, sum)
    end,
  })
end

rules.on("turn", { stage = "before", actor = "mage" }, function(turn)
  turn.actor:set("mana", math.min(turn.actor.stats.mana + 1, 5))
end)

for name, spell in pairs({ spark = { cost = 1, harm = 3 }, lance = { cost = 3, harm = 18 } }) do
  trick.action(name, {
    of = "mage",
    on = "foe",
    wise = name == "lance",
    can = function(actor)
      return actor.stats.mana >= spell.cost
    end,
    run = function(actor, target)
      actor:set("mana", actor.stats.mana - spell.cost)
      trick.hurt(target, spell.harm)
    end,
  })
end

-- Damage fills boxes, and only what they cannot hold is felt.
rules.on("damage", { stage = "absorb", target = "stressed" }, function(hit)
  local stats = hit.target.stats
  if stats.stress + hit.total <= stats.boxes then
    hit.target:set("stress", stats.stress + hit.total)
    hit:immune("Stress")
  end
end)

trick.action("cow", {
  on = "foe",
  wise = true,
  run = function(actor, target)
    target:set("fear", target.stats.fear + game.roll("d4"))
    if target.stats.fear >= 8 then
      game.run({ { surrender = "target" } }, { actor = actor, target = target })
    end
  end,
})

local HAND = {}
for card = 1, 14 do
  HAND[card] = "card"
end

-- Each turn takes a card, and one with none left is spent. A card can also be given up to stop a blow.
rules.on("turn", { stage = "before", actor = "tiring" }, function(turn)
  local hero = turn.actor
  local cards = table.clone(hero.stats.cards or HAND)
  if #cards == 0 then
    hero:set_hp(0)
  end
  table.remove(cards)
  hero:set("cards", cards)
end)

rules.on("damage", { stage = "absorb", target = "tiring" }, function(hit)
  local cards = table.clone(hit.target.stats.cards or {})
  if #cards > 0 and trick.ask(hit.target, "Give up a card?", false) then
    table.remove(cards)
    hit.target:set("cards", cards)
    hit:immune("Card")
  end
end)

-- A shot at the first foe who moves within four squares.
trick.action("aim", {
  wise = function(foes)
    return game.distance(game.creatures("heroes")[1], foes[1]) > 4
  end,
  run = function(actor)
    actor:apply("aiming", { turns = 2 })
  end,
})

rules.on("step", { stage = "after", actor = "monster" }, function(step)
  for _, hero in ipairs(game.creatures("heroes")) do
    if hero.tags.aiming and game.distance(hero, step.actor) <= 4 then
      hero:remove_effect("aiming")
      trick.hurt(step.actor, 15)
    end
  end
end)

-- The action sees to the shield itself, and deals no damage while that holds.
rules.state("creature", { shield = { type = "whole", default = 0 } })

for name, harm in pairs({ zap = "d4", blast = "2d8" }) do
  trick.action(name, {
    of = "gunner",
    on = "foe",
    wise = name == "blast",
    run = function(_, target)
      local amount = game.roll(harm)
      target:set("was_shot", true)
      if target.stats.shield > 0 then
        target:set("shield", math.max(0, target.stats.shield - amount))
      else
        trick.hurt(target, target.tags.recharges and math.floor(amount / 2) or amount)
      end
    end,
  })
end

rules.on("turn", { stage = "before", actor = "recharges" }, function(turn)
  if not turn.actor.stats.was_shot then
    turn.actor:set("shield", 18)
  end
  turn.actor:set("was_shot", nil)
end)

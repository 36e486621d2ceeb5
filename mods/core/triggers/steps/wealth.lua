-- Steps of experience, gold and gear: rewards, payments, shops and handing things round.

local context = require("core.triggers.context")
local gear = require("core.gear")
local items = require("core.items")
local rewards = require("core.rewards")

local record = context.record
local DONE = { id = "done", label = "Done" }

rules.step("reward", {
  help = "Give every hero experience or gold.",
  value = record(nil, {
    xp = "whole",
    gold = "whole",
    shared = { type = "flag", help = "The amounts are divided among the heroes." },
    xp_at_least = { type = "whole", help = "Anyone with less experience than this is raised to it." },
  }),
  run = function(reward)
    for _, field in ipairs({ "xp", "gold" }) do
      if reward[field] then
        rewards[reward.shared and "share" or "to_each"](field, reward[field])
      end
    end
    for _, hero in ipairs(reward.xp_at_least and rewards.heroes() or {}) do
      if hero:base("xp") < reward.xp_at_least then
        hero:set("xp", reward.xp_at_least)
        game.report("reward", "%s now has %s XP", hero, reward.xp_at_least)
      end
    end
  end,
})

context.step_for_things("overcome", "Count a thing as beaten, and share out its `worth`.", function(thing)
  rewards.overcome(thing, "outwitted")
end)

rules.step("pay", {
  help = "Take gold from the heroes' purses, or all that they have.",
  value = { type = "whole", min = 1, required = true },
  run = function(amount)
    rewards.pay(amount)
  end,
})

---Asks with options that each carry something, and gives the one chosen; nothing for `Done`.
---@param text string
---@param options table[]
---@param advice string?
---@return table?
local function pick(text, options, advice)
  local shown = {}
  for index, option in ipairs(options) do
    shown[index] = { id = option.id, label = option.label, help = option.help }
  end
  shown[#shown + 1] = DONE
  local answer = game.ask({
    text = text,
    options = shown,
    bot = function()
      return advice or DONE.id
    end,
  })
  for _, option in ipairs(options) do
    if option.id == answer then
      return option
    end
  end
end

---What each hero can afford and use, the first of those that a bot would buy, and what is in the purses.
---@param wares Definition[]
---@return table[], string?, string
local function offers(wares)
  local options, advice, purses = {}, nil, {}
  for _, hero in ipairs(rewards.heroes()) do
    purses[#purses + 1] = hero.name .. " " .. hero.stats.gold
    for _, ware in ipairs(wares) do
      local price, id, wanted = ware.stats.price or 0, hero.id .. "/" .. ware.id, gear.improves(hero, ware)
      if price <= hero.stats.gold and (wanted or ware.stats.use) then
        local label = string.format("%s: %s, %d gold", hero.name, ware.name, price)
        options[#options + 1] = { id = id, label = label, help = ware.stats.description, hero = hero, ware = ware }
        advice = advice or wanted and ware.stats.recommended and not ware.stats.spell and id or nil
      end
    end
  end
  return options, advice, table.concat(purses, ", ")
end

rules.step("shop", {
  help = "Let each hero buy, with its own gold, the wares that it can use.",
  value = record("wares", {
    text = { type = "text", default = "What will it be?" },
    wares = { type = "list", of = { type = "id", kind = "items" }, required = true },
  }),
  run = function(shop)
    while true do
      local options, advice, purses = offers(shop.wares)
      local sale = pick(shop.text .. " Gold: " .. purses .. ".", options, advice)
      if not sale then
        return
      end
      sale.hero:set("gold", sale.hero:base("gold") - (sale.ware.stats.price or 0))
      game.report("item", "%s buys: %s", sale.hero, sale.ware)
      items.gain(sale.hero, game.spawn(sale.ware.id, sale.hero))
    end
  end,
})

---@return table[], string?
local function belongings()
  local options, advice = {}, nil
  for _, hero in ipairs(rewards.heroes()) do
    local spare = gear.handover(hero)
    for _, item in ipairs(items.sorts(hero)) do
      local label = hero.name .. ": " .. item.name
      options[#options + 1] = { id = item.id, label = label, help = item.stats.description, item = item }
      advice = advice or spare and spare.is == item.is and item.id or nil
    end
  end
  return options, advice
end

rules.step("trade", {
  help = "Let the heroes hand their items to one another, wherever they stand.",
  run = function()
    while true do
      local chosen = pick("What changes hands?", belongings())
      if not chosen then
        return
      end
      local item, takers = chosen.item, {}
      for _, hero in ipairs(rewards.heroes()) do
        takers[#takers + 1] = hero ~= item.holder and { id = hero.id, label = hero.name, hero = hero } or nil
      end
      local _, advice = gear.handover(item.holder)
      local taker = pick("Who takes it: " .. item.name .. "?", takers, advice and advice.id)
      if taker then
        game.report("item", "%s gives %s: %s", item.holder, taker.hero, item)
        items.gain(taker.hero, item)
      end
    end
  end,
})

-- Steps of experience, gold and gear: rewards, payments, and handing things round.

local asking = require("core.asking")
local context = require("core.triggers.context")
local gear = require("core.gear")
local items = require("core.items")
local rewards = require("core.rewards")

local record = context.record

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
    for _, hero in ipairs(reward.xp_at_least and rewards.earners() or {}) do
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

---Those whom the rules of `give` would let have an item.
---@param item Thing
---@return Option[] takers
---@return boolean advised One of them has more use for it.
local function takers_of(item)
  local holder, takers, advised = assert(item.holder), {}, false
  local spare, best = gear.handover(holder)
  for _, hero in ipairs(rewards.heroes()) do
    if holder:could("give", hero, item) then
      local wants_it = hero == best and spare ~= nil and spare.is == item.is
      takers[#takers + 1], advised =
        { id = hero.id, label = hero.name, hero = hero, advised = wants_it }, advised or wants_it
    end
  end
  return takers, advised
end

---@return Option[]
local function belongings()
  local options = {}
  for _, hero in ipairs(rewards.heroes()) do
    for _, item in ipairs(items.sorts(hero)) do
      local option = { id = item.id, label = hero.name .. ": " .. items.label(item), help = item.stats.description }
      option.item, option.takers, option.advised = item, takers_of(item)
      if #option.takers > 0 then
        options[#options + 1] = option
      end
    end
  end
  return options
end

rules.step("trade", {
  help = "Let the heroes hand their items to one another, wherever they stand.",
  run = function()
    while true do
      local chosen = asking.pick("What changes hands?", belongings())
      if not chosen then
        return
      end
      local item = chosen.item
      local taker = asking.pick("Who takes it: " .. items.label(item) .. "?", chosen.takers)
      if taker then
        game.report("item", "%s gives %s: %s", item.holder, taker.hero, item)
        items.gain(taker.hero, item)
      end
    end
  end,
})

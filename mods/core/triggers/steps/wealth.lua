-- Steps of experience and gold: rewards and payments.

local context = require("core.triggers.context")
local rewards = require("core.rewards")

local record = context.record

rules.step("reward", {
  help = "Give every hero experience or gold.",
  wording = "Give the heroes[ {xp} XP][ {gold} gold][{shared} between them][ a top-up to {xp_at_least} XP each]",
  keywords = "gold money coins experience xp treasure",
  order = 15,
  value = record(nil, {
    xp = "whole",
    gold = "whole",
    shared = { type = "flag", help = "The amounts are divided among the heroes." },
    xp_at_least = { type = "whole", help = "Anyone with less experience than this is raised to it." },
  }),
  run = function(reward, about)
    local is_aside = type(about.self) == "table" and about.self.stats and about.self.stats[rewards.WITH_ITEMS]
    for _, field in ipairs({ "xp", "gold" }) do
      if reward[field] then
        rewards[reward.shared and "share" or "to_each"](
          field,
          reward[field],
          field == "gold" and is_aside and "reward" or nil
        )
      end
    end
    for _, hero in ipairs(reward.xp_at_least and rewards.earners() or {}) do
      if hero:base("xp") < reward.xp_at_least then
        hero:set("xp", reward.xp_at_least)
        game.report("experience", "%s now has %s XP", hero, reward.xp_at_least)
      end
    end
  end,
})

context.step_for_things(
  "overcome",
  { help = "Count a thing as beaten, and share out its `worth`.", wording = "Count {value|the target} as beaten" },
  function(thing)
    rewards.overcome(thing, "outwitted")
  end
)

rules.step("pay", {
  help = "Take gold from the heroes' purses, or all that they have.",
  wording = "Take {value} gold from the party",
  keywords = "cost bribe money",
  value = { type = "whole", min = 1, required = true },
  run = function(amount)
    rewards.pay(amount)
  end,
})

-- What a trigger's `if` can ask.

local context = require("core.triggers.context")
local fight = require("core.fight")
local rewards = require("core.rewards")

---Declares a condition that holds when some thing that it names passes a test.
---@param name string
---@param wording string
---@param help string
---@param passes fun(thing: Thing): boolean?
local function about_things(name, wording, help, passes)
  rules.condition(name, {
    help = help,
    wording = wording,
    value = context.WHO,
    run = function(who, about)
      for _, thing in ipairs(context.who(who, about)) do
        if passes(thing) then
          return true
        end
      end
      return false
    end,
  })
end

about_things("standing", "{value|the target} is standing", "A thing is on the board and not defeated.", function(thing)
  return thing.standing
end)

about_things("open", "{value|the target} is open", "A door or chest is open.", function(thing)
  return thing.stats.open
end)

about_things(
  "overcome",
  "{value|the target} is overcome",
  "A creature or a trap has been beaten, in whatever way.",
  function(thing)
    return thing.stats.overcome ~= nil
  end
)

rules.condition("is", {
  help = "One of the things named passes a filter.",
  wording = "{who|the target} is {like}",
  value = context.record("like", { who = context.WHO, like = context.WHICH }),
  run = function(test, about)
    for _, thing in ipairs(context.who(test.who, about)) do
      if context.is(test.like, thing, about.actor) then
        return true
      end
    end
    return false
  end,
})

rules.condition("has", {
  help = "One of the things named has this field set; with `at_least`, to that much.",
  wording = "{who|the target} has {field}[ of at least {at_least}]",
  value = context.record("field", { who = context.WHO, field = context.KNOWN, at_least = "number" }),
  run = function(test, about)
    for _, thing in ipairs(context.who(test.who, about)) do
      local value = test.field == "hp" and thing.hp or thing.stats[test.field]
      if value and (not test.at_least or type(value) == "number" and value >= test.at_least) then
        return true
      end
    end
    return false
  end,
})

rules.condition("gold", {
  help = "The heroes have this much gold between them.",
  wording = "the party has {value} gold",
  keywords = "money coins afford",
  order = 12,
  value = { type = "whole", min = 1, required = true },
  run = function(amount)
    return rewards.purse() >= amount
  end,
})

rules.condition("fighting", {
  help = "A fight is going on.",
  wording = "a fight is on",
  keywords = "combat",
  run = fight.fighting,
})

rules.condition("flag", {
  help = "A `flag` step has set this flag.",
  wording = "the flag “{value}” is set",
  keywords = "remembered variable",
  order = 11,
  value = context.KNOWN,
  run = function(flag)
    return storage["flag " .. flag]
  end,
})

rules.condition("count", {
  help = "A count has come to at least this much.",
  wording = "the count “{name}” is at least {at_least}",
  value = context.record("name", { name = context.KNOWN, at_least = { type = "whole", default = 1 } }),
  run = function(count)
    return (storage["count " .. count.name] or 0) >= count.at_least
  end,
})

rules.condition("carries", {
  help = "Someone in the party has this item.",
  wording = "the party has {value}",
  keywords = "holds item key",
  order = 10,
  value = { type = "id", kind = "items", required = true },
  run = function(wanted)
    for _, hero in ipairs(fight.party()) do
      for _, item in ipairs(hero.inventory) do
        if item.is == wanted.id then
          return true
        end
      end
    end
    return false
  end,
})

rules.condition("not", {
  help = "These conditions do not all hold.",
  wording = "it is not so that {value}",
  keywords = "unless",
  value = { type = "conditions", required = true },
  run = function(conditions, about)
    return not game.holds(conditions, about)
  end,
})

rules.condition("any", {
  help = "At least one of these conditions holds.",
  wording = "either {value}",
  keywords = "or",
  value = { type = "conditions", role = "alternatives", required = true },
  run = function(conditions, about)
    for _, condition in ipairs(conditions) do
      if game.holds({ condition }, about) then
        return true
      end
    end
    return false
  end,
})

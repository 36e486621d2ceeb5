-- What a trigger's `if` can ask.

local context = require("core.triggers.context")
local fight = require("core.fight")

---Declares a condition that holds when some thing that it names passes a test.
---@param name string
---@param help string
---@param passes fun(thing: Thing): boolean?
local function about_things(name, help, passes)
  rules.condition(name, {
    help = help,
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

about_things("standing", "A thing is on the board and not defeated.", function(thing)
  return thing.standing
end)

about_things("open", "A door or chest is open.", function(thing)
  return thing.stats.open
end)

rules.condition("fighting", { help = "A fight is going on.", run = fight.fighting })

rules.condition("flag", {
  help = "A `flag` step has set this flag.",
  value = context.KNOWN,
  run = function(flag)
    return storage["flag " .. flag]
  end,
})

rules.condition("carries", {
  help = "Someone in the party has this item.",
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
  value = { type = "conditions", required = true },
  run = function(conditions, about)
    return not game.holds(conditions, about)
  end,
})

rules.condition("any", {
  help = "At least one of these conditions holds.",
  value = { type = "conditions", required = true },
  run = function(conditions, about)
    for _, condition in ipairs(conditions) do
      if game.holds({ condition }, about) then
        return true
      end
    end
    return false
  end,
})

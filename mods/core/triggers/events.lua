-- What a trigger can wait for. Each follows one stage of a hook.

local context = require("core.triggers.context")
local counters = require("core.counters")

---With no id given, any thing will do.
---@param id string?
---@param thing Thing|Definition|nil
---@return boolean
local function is(id, thing)
  return thing ~= nil and (id == nil or thing.id == id)
end

---@param id string?
---@param event Event
---@return boolean
local function is_target(id, event)
  return is(id, event.target)
end

---@param id string
---@param event Event
---@return boolean
local function has_id(id, event)
  return event.id == id
end

rules.event("start", { help = "The dungeon begins.", hook = "dungeon", stage = "start" })
rules.event("fight-starts", { help = "A fight begins.", hook = "fight", stage = "start" })
rules.event("fight-ends", { help = "A fight is over.", hook = "fight" })
rules.event("defeated", { help = "A thing falls.", value = "thing", hook = "defeat", matches = is_target })
rules.event("seen", { help = "The party first sees a thing.", value = "thing", hook = "notice", matches = is_target })
rules.event("used", { help = "A thing is examined.", value = "thing", hook = "use", matches = is_target })

rules.event("signal", {
  help = "A `signal` step gives this signal.",
  value = context.KNOWN,
  hook = "signal",
  matches = has_id,
})

rules.event("solved", {
  help = "A puzzle's last step is done.",
  value = { type = "puzzle", required = true },
  hook = "puzzle",
  stage = "solve",
  matches = has_id,
})

rules.event("misstep", {
  help = "A puzzle's step is taken out of turn.",
  value = { type = "puzzle", required = true },
  hook = "puzzle",
  stage = "misstep",
  matches = has_id,
})

rules.event("round", {
  help = "A round begins: the one given, or any.",
  value = { type = "whole", min = 1 },
  hook = "round",
  stage = "before",
  matches = function(number, round)
    return number == nil or round.number == number
  end,
})

rules.event("opened", {
  help = "A door or chest opens. Either leaf stands for a double door.",
  value = "thing",
  hook = "open",
  matches = function(id, opening)
    for _, leaf in ipairs(counters.leaves(opening.target)) do
      if is(id, leaf) then
        return true
      end
    end
    return false
  end,
})

rules.event("entered", {
  help = "A hero steps into an area from outside it.",
  value = { type = "area", required = true },
  hook = "step",
  matches = function(area, step)
    return step.actor.side == "heroes"
      and game.within(area, step.at)
      and not (step.from and game.within(area, step.from))
  end,
})

rules.event("sprung", {
  help = "A trap goes off.",
  value = "thing",
  hook = "trap",
  matches = function(id, trap)
    return trap.id == "spring" and is(id, trap.with)
  end,
})

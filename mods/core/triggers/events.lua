-- What a trigger can wait for. Each follows one stage of a hook.

local context = require("core.triggers.context")
local counters = require("core.counters")

local is, record, suiting, WHICH = context.is, context.record, context.suiting, context.WHICH

---@param which string|table|nil
---@param event Event
---@return boolean
local function is_target(which, event)
  return is(which, event.target)
end

---Either leaf stands for a double door.
---@param which string|table|nil
---@param counter Thing?
---@return boolean
local function is_leaf(which, counter)
  for _, leaf in ipairs(counter and counters.leaves(counter) or {}) do
    if is(which, leaf) then
      return true
    end
  end
  return false
end

---@param id string
---@param event Event
---@return boolean
local function has_id(id, event)
  return event.id == id
end

rules.event("start", {
  help = "The dungeon begins.",
  wording = "the dungeon begins",
  keywords = "beginning opening intro",
  order = 20,
  hook = "dungeon",
  stage = "start",
})
rules.event("fight-starts", {
  help = "A fight begins.",
  wording = "a fight begins",
  keywords = "combat battle",
  hook = "fight",
  stage = "start",
})
rules.event("fight-ends", {
  help = "A fight is over.",
  wording = "a fight ends",
  keywords = "combat battle",
  hook = "fight",
})
rules.event("defeated", {
  help = "A thing falls.",
  wording = "{value|anything} falls",
  keywords = "killed dies dead slain destroyed",
  order = 14,
  value = suiting(WHICH, { "hp" }),
  hook = "defeat",
  matches = function(which, defeat)
    return is_target(which, defeat) or defeat.target.stats["core:was"] == which
  end,
})
rules.event("seen", {
  help = "The party first sees a thing.",
  wording = "the party first sees {value|anything}",
  keywords = "spotted noticed found",
  order = 16,
  value = WHICH,
  hook = "notice",
  matches = is_target,
})
rules.event("used", {
  help = "A lever is pulled, a plate is trodden on, or anything else is examined.",
  wording = "a hero uses {value|anything}",
  keywords = "pulled pressed lever plate switch touched read examined",
  order = 10,
  value = suiting(WHICH, { "usable", "examine" }),
  hook = "use",
  matches = is_target,
})

rules.event("signal", {
  help = "A `signal` step gives this signal.",
  wording = "the signal “{value}” is given",
  value = context.KNOWN,
  hook = "signal",
  matches = has_id,
})

rules.event("solved", {
  help = "A puzzle's last step is done.",
  wording = "the party solves {value}",
  keywords = "puzzle done",
  order = 10,
  value = { type = "puzzle", required = true },
  hook = "puzzle",
  stage = "solve",
  matches = has_id,
})

rules.event("misstep", {
  help = "A puzzle's step is taken out of turn.",
  wording = "the party takes a wrong step in {value}",
  keywords = "puzzle mistake fails",
  value = { type = "puzzle", required = true },
  hook = "puzzle",
  stage = "misstep",
  matches = has_id,
})

rules.event("round", {
  help = "A round begins: the one given, or any.",
  wording = "round[ {value}] begins",
  keywords = "time timer",
  value = { type = "whole", min = 1 },
  hook = "round",
  stage = "before",
  matches = function(number, round)
    return number == nil or round.number == number
  end,
})

rules.event("opened", {
  help = "A door or chest opens. Either leaf stands for a double door.",
  wording = "{value|a door or a chest} opens",
  keywords = "door chest unlocked",
  order = 11,
  value = suiting(WHICH, { "openable" }),
  hook = "open",
  matches = function(which, opening)
    return is_leaf(which, opening.target)
  end,
})

rules.event("handled", {
  help = "A hero has done something to a thing, with or without success: any action, or the one named.",
  wording = "a hero tries {action|anything} on {who|anything}",
  keywords = "searched touched",
  value = record("who", { who = WHICH, action = { type = "word", role = "reads" } }),
  hook = "action",
  matches = function(handled, deed)
    local wanted = handled.action == nil or deed.id == handled.action
    return wanted and deed.actor.side == "heroes" and is_leaf(handled.who, deed.target)
  end,
})

rules.event("turn", {
  help = "A creature's turn begins.",
  wording = "the turn of {value|any creature} begins",
  value = suiting(WHICH, { "creature" }),
  hook = "turn",
  stage = "before",
  matches = function(which, turn)
    return is(which, turn.actor)
  end,
})

rules.event("wounded", {
  help = "A thing is hurt and still stands. It can wait until its hit points are under some number.",
  wording = "{who|anything} is wounded[ to under {below} hit points]",
  keywords = "hurt hit damaged bloodied",
  order = 18,
  value = record("who", { who = suiting(WHICH, { "hp" }), below = { type = "whole", min = 1 } }),
  hook = "damage",
  stage = "after",
  matches = function(wounded, hit)
    local target = hit.target
    return is(wounded.who, target) and target.standing and hit.total > 0 and target.hp < (wounded.below or math.huge)
  end,
})

rules.event("moving", {
  help = "A hero is about to take a step.",
  wording = "{value|a hero} is about to take a step",
  value = suiting(WHICH, { "hero" }),
  hook = "step",
  stage = "before",
  matches = function(which, step)
    return step.actor.side == "heroes" and is(which, step.actor)
  end,
})

rules.event("moved", {
  help = "A hero finishes a move.",
  wording = "{value|a hero} ends a move",
  value = suiting(WHICH, { "hero" }),
  hook = "move",
  matches = function(which, move)
    return move.actor.side == "heroes" and is(which, move.actor)
  end,
})

rules.event("entered", {
  help = "A hero steps into an area from outside it.",
  wording = "a hero enters {value}",
  keywords = "walks room area region steps arrives",
  order = 12,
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
  wording = "{value|a trap} springs",
  keywords = "triggered trap",
  order = 13,
  value = suiting(WHICH, { "trap" }),
  hook = "sprung",
  matches = is_target,
})
rules.event("left", {
  help = "A creature has fled off the board.",
  wording = "{value|a creature} gets away",
  keywords = "escapes flees",
  value = suiting(WHICH, { "monster" }),
  hook = "leave",
  matches = is_target,
})

rules.event("overcome", {
  help = "A creature falls, surrenders, joins the party or gets away; or a trap is disarmed or survived.",
  wording = "{value|anything} is overcome",
  keywords = "beaten",
  order = 15,
  value = suiting(WHICH, { "monster", "trap" }),
  hook = "overcome",
  matches = is_target,
})

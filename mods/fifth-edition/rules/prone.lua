-- Lying down, crawling and getting up.

local core = require("core")
local movement = require("fifth-edition.rules.movement")

movement.charge("prone", "Too far to crawl", function(_, squares)
  return squares
end)

---@param actor Thing
---@return integer
local function cost_of_rising(actor)
  return math.ceil(actor.stats.speed / 2)
end

---@param actor Thing
---@return boolean
local function can_rise(actor)
  return actor.stats.speed > 0 and core.movement_left(actor) >= cost_of_rising(actor)
end

---@param actor Thing
local function rise(actor)
  core.spend_movement(actor, cost_of_rising(actor))
  actor:remove_effect("prone")
end

rules.action("stand-up", {
  label = "Stand up",
  help = "It costs half your speed.",
  icon = "human",
  order = 1,

  offered = function(actor)
    return actor.tags.prone
  end,

  refuse = function(deed)
    return not can_rise(deed.actor) and "Not enough movement left"
  end,

  run = function(deed)
    rise(deed.actor)
  end,
})

rules.action("drop-prone", {
  label = "Drop prone",
  help = "It costs nothing. You are harder to shoot, and easier to hit from close by.",
  icon = "chevron-down",
  order = 38,
  learn = "never",

  offered = function(actor)
    return not actor.tags.prone and core.fighting()
  end,

  run = function(deed)
    deed.actor:apply("prone")
  end,
})

---@return boolean
local function always()
  return true
end

-- Nearly everyone wants to get up, so it is offered as the turn begins.
rules.on("turn", { id = "get-up", stage = "before", actor = "prone", priority = 20 }, function(turn)
  local actor = turn.actor
  local question = { actor = actor, text = "Stand up, for half your speed?", reaction = "Stand up", bot = always }
  if can_rise(actor) and (not core.fighting() or game.ask(question)) then
    rise(actor)
  end
end)

-- Legendary actions, taken as another creature's turn ends, and legendary resistance.

local conditions = require("fifth-edition.rules.conditions")
local core = require("core")
local dying = require("fifth-edition.rules.dying")
local innate = require("fifth-edition.rules.innate")
local this_turn = require("fifth-edition.rules.this-turn")
local weapons = require("fifth-edition.rules.weapons")

local legendary = {}

local NONE = {}
local USUAL_ACTIONS = 3
---What a bot takes a condition to be worth, in hit points.
local WORTH_OF_A_CONDITION = 8

rules.fields("creature", {
  legendary = {
    type = "record",
    help = "What makes it legendary.",
    fields = {
      resistance = { type = "whole", min = 1, help = "How many failed saves a day it may pass after all." },
      actions = { type = "whole", min = 1, help = "How many legendary actions it has each round. Left out, 3." },
      options = {
        type = "map",
        of = { type = "whole", min = 1 },
        help = "The `attacks` and `specials` that it may spend them on, and what each costs.",
      },
    },
  },
})

rules.state("creature", { legendary_actions_used = "whole", legendary_resistance_used = "whole" })

---@param creature Thing
---@return integer
function legendary.actions_left(creature)
  local stats = creature.stats
  return (stats.legendary.actions or USUAL_ACTIONS) - (stats.legendary_actions_used or 0)
end

---@param creature Thing
---@return integer
function legendary.resistance_left(creature)
  local stats = creature.stats
  return (stats.legendary.resistance or 0) - (stats.legendary_resistance_used or 0)
end

rules.on("spawn", { id = "legendary", target = "creature" }, function(spawn)
  local creature = spawn.target
  local legend = creature.stats.legendary
  for key in pairs(legend and legend.options or NONE) do
    assert(
      innate.item(creature, key),
      string.format("the legendary option `%s` of %s is none of its attacks or specials", key, creature.name)
    )
  end
  if legend then
    creature:tag("legendary")
  end
end)

---A rough measure of what a deed would do, in hit points. Of equals, the one at the weakest foe is best.
---@param actor Thing
---@param item Thing
---@param target Thing
---@return number
local function worth_of(actor, item, target)
  local worth = 1 / (1 + (target.hp or 0))
  if not item.tags.special then
    return worth + weapons.mean(item)
  end
  local special = innate.entry(item)
  local each = (special.condition or special.effect or special.run) and WORTH_OF_A_CONDITION or 0
  for _, dice in pairs(special.damage or NONE) do
    each = each + game.mean(dice)
  end
  if special.on_self then
    return actor.hp < actor.max_hp and each or worth
  end
  for _, caught in ipairs(core.catch(actor, target, item.stats.shape) or NONE) do
    worth = worth + (not caught.standing and 0 or actor:is_foe(caught) and each or -each)
  end
  return worth
end

---@param actor Thing
---@return table[]
local function options_of(actor)
  local options = {}
  for key, cost in pairs(actor.stats.legendary.options or NONE) do
    local item = cost <= legendary.actions_left(actor) and innate.item(actor, key)
    local is_on_self = item and item.stats.use
    for _, target in ipairs(is_on_self and { actor } or item and actor:foes() or NONE) do
      ---@cast item Thing
      local action = is_on_self and actor:can("use", nil, item, true) and "use"
        or weapons.action_for(actor, target, item)
      if action then
        local id = key .. " " .. target.id -- no text
        local label = game.text("%s: %s", item, target)
        table.insert(options, { id = id, label = label, cost = cost, action = action, item = item, target = target })
      end
    end
  end
  return options
end

---@param actor Thing
---@param options table[]
---@return table?
local function choose(actor, options)
  local shown = {}
  for index, option in ipairs(options) do
    shown[index] = { id = option.id, label = option.label, remark = game.text("costs %s", option.cost) }
  end
  table.insert(shown, { id = "done", label = "Not now" })
  local answer = game.ask({
    actor = actor,
    title = "Legendary action",
    text = game.text("%s has %s left.", actor, legendary.actions_left(actor)),
    options = shown,
    bot = function()
      local best, most = "done", 0
      for _, option in ipairs(options) do
        local worth = worth_of(actor, option.item, option.target) / option.cost
        if worth > most then
          best, most = option.id, worth
        end
      end
      return best
    end,
  })
  for _, option in ipairs(options) do
    if option.id == answer then
      return option
    end
  end
end

---@param actor Thing
local function offer_an_action(actor)
  local options = options_of(actor)
  local option = #options > 0 and choose(actor, options)
  if option then
    actor:set("legendary_actions_used", (actor.stats.legendary_actions_used or 0) + option.cost)
    game.report("power", "%s takes a legendary action", actor)
    actor:act(option.action, option.action ~= "use" and option.target or nil, option.item)
  end
end

---@param turn Event One that is ending.
local function offer_actions(turn)
  if game.count("legendary") == 0 or this_turn.noted(turn.actor, "cut short") then -- no text
    return
  end
  for _, creature in ipairs(game.creatures()) do
    local is_ready = creature.tags.legendary and creature ~= turn.actor and not conditions.is_helpless(creature)
    if is_ready and core.fighting() and not game.outcome() then
      offer_an_action(creature)
    end
  end
end

rules.on("turn", { id = "legendary-actions", priority = 50 }, offer_actions)

-- A hero who is down still has a turn. If it gets up, the rest of that turn is yet to come.
rules.on(
  "turn",
  { id = "legendary-actions-over-the-fallen", stage = "down", actor = "hero", priority = 50 },
  function(turn)
    if not (turn.actor.standing or dying.is_dead(turn.actor)) then
      offer_actions(turn)
    end
  end
)

rules.on(
  "turn",
  { id = "legendary-actions-return", stage = "before", actor = "legendary", priority = -50 },
  function(turn)
    turn.actor:set("legendary_actions_used", nil)
  end
)

-- A bot keeps it for what would hamper it, until it is badly hurt.
rules.on("check", { id = "legendary-resistance", stage = "judge", tag = "save", actor = "legendary" }, function(save)
  local actor = save.actor
  local left = legendary.resistance_left(actor)
  if save.success ~= false or left <= 0 or not actor.standing then
    return
  end
  local is_wanted = game.ask({
    actor = actor,
    title = "Legendary resistance",
    text = game.text("%s has failed a save. Pass it after all? It can do so %s more times.", actor, left),
    reaction = "Legendary resistance",
    bot = function()
      return not save.only_damage or actor.hp * 3 <= actor.max_hp
    end,
  })
  if is_wanted then
    actor:set("legendary_resistance_used", (actor.stats.legendary_resistance_used or 0) + 1)
    save:succeed("Legendary resistance")
  end
end)

rules.on("rest", { id = "legendary-resistance-returns", actor = "legendary" }, function(rest)
  rest.actor:set("legendary_resistance_used", nil)
end)

return legendary

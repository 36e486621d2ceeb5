-- What a turn has room for. It has two parts, each a move or an action, and at most one main action.
--
-- An action's tags say what it costs:
--   main       a part, and the turn's one main action
--   minor      a part
--   ends-move  nothing straight after a move, and otherwise a part
--   blow       with `main`, it can take the place of one of several attacks
--   bonus-action  for a creature that has them, one of its bonus actions in place of any of those
--
-- The creature's stats keep the count: `parts` left, whether it has `acted`, and the `steps` left of a move under way.

local fight = require("core.fight")

local turns = {}

-- The stats that count the blows left of an attack under way, and the bonus actions that have been used.
local BLOWS, BONUSES = "core:blows", "core:bonus-actions"

---Reactions are counted in storage. A bot takes a change of a stat to be lasting, and so would never part with one.
---@param creature Thing
---@param used integer?
local function count_reactions(creature, used)
  local all = table.clone(storage.reactions or {})
  all[creature.id] = used
  storage.reactions = next(all) and all or nil
end

rules.on("dungeon", { id = "fresh-reactions", stage = "start", priority = -100 }, function()
  storage.reactions = nil
end)

rules.on("turn", { id = "fresh-turn", stage = "before", priority = -100 }, function(turn)
  local actor = turn.actor
  local stats = actor.stats
  actor:set("parts", stats.turn_parts)
  if stats.acted then
    actor:set("acted", nil)
  end
  if stats.steps then
    actor:set("steps", nil)
  end
  if stats.moves_made then
    actor:set("moves_made", nil)
  end
  if stats[BLOWS] or stats[BONUSES] then
    actor:set(BLOWS, nil)
    actor:set(BONUSES, nil)
  end
  if storage.reactions then
    count_reactions(actor, nil)
  end
end)

---Uses up one part of the turn, and with it the rest of any move under way.
---@param actor Thing
function turns.spend_part(actor)
  local stats = actor.stats
  actor:set("parts", stats.parts - 1)
  if stats.steps and not stats.mobile then
    actor:set("steps", nil)
  end
end

local NO_TIME = "No time left this turn"

---@param deed Deed
---@return boolean
local function is_a_blow(deed)
  local tags = deed.tags
  return tags.attack or tags.shoot or tags.blow
end

---How many blows are left of an attack that is under way.
---@param actor Thing
---@return integer
function turns.blows_left(actor)
  return actor.stats[BLOWS] or 0
end

---@param actor Thing
---@param blows integer
function turns.set_blows_left(actor, blows)
  actor:set(BLOWS, blows > 0 and blows or nil)
end

---@param actor Thing
---@return boolean
function turns.has_bonus_action(actor)
  local stats = actor.stats
  return (stats[BONUSES] or 0) < (stats.bonus_actions_per_turn or 0)
end

---@param actor Thing
function turns.spend_bonus_action(actor)
  actor:set(BONUSES, (actor.stats[BONUSES] or 0) + 1)
end

rules.on("action", { id = "afford-main", stage = "afford", tag = "main" }, function(deed)
  local stats = deed.actor.stats
  if stats[BLOWS] and is_a_blow(deed) or stats.bonus_actions_per_turn and deed.tags["bonus-action"] then
    return
  elseif stats.acted then
    deed:cancel("Already acted this turn")
  elseif (stats.parts or 0) == 0 then
    deed:cancel(NO_TIME)
  end
end)

rules.on("action", { id = "pay-main", stage = "pay", tag = "main" }, function(deed)
  local actor = deed.actor
  local stats = actor.stats
  if stats.bonus_actions_per_turn and deed.tags["bonus-action"] then
    return
  elseif not (stats[BLOWS] and is_a_blow(deed)) then
    turns.spend_part(actor)
    actor:set("acted", true)
  end
  local blows = stats[BLOWS] or stats.attacks_per_action
  if blows and is_a_blow(deed) then
    -- With none written, all of it is from modifiers, which add to the one that anybody has.
    blows = blows + ((stats[BLOWS] or actor:base("attacks_per_action")) and 0 or 1)
    turns.set_blows_left(actor, blows - 1)
  end
end)

rules.on("action", { id = "afford-minor", stage = "afford", tag = "minor" }, function(deed)
  local stats = deed.actor.stats
  if (stats.parts or 0) == 0 and not (stats.bonus_actions_per_turn and deed.tags["bonus-action"]) then
    deed:cancel(NO_TIME)
  end
end)

rules.on("action", { id = "pay-minor", stage = "pay", tag = "minor" }, function(deed)
  if not (deed.actor.stats.bonus_actions_per_turn and deed.tags["bonus-action"]) then
    turns.spend_part(deed.actor)
  end
end)

rules.on("action", { id = "afford-bonus", stage = "afford", tag = "bonus-action" }, function(deed)
  local stats = deed.actor.stats
  if (stats[BONUSES] or 0) >= (stats.bonus_actions_per_turn or math.huge) then
    deed:cancel("No bonus action left this turn")
  end
end)

rules.on("action", { id = "pay-bonus", stage = "pay", tag = "bonus-action" }, function(deed)
  if deed.actor.stats.bonus_actions_per_turn then
    turns.spend_bonus_action(deed.actor)
  end
end)

---@param creature Thing
---@return integer
local function reactions_used(creature)
  local all = storage.reactions
  return all and all[creature.id] or 0
end

---@param creature Thing
---@return boolean
function turns.can_react(creature)
  return creature.standing and reactions_used(creature) < (creature.stats.reactions_per_turn or 1)
end

---Offers a creature a reaction, if it is standing and has one left. Gives whether it takes it, and so uses one up.
---@param creature Thing
---@param name string What it is called. A player can answer it always or never.
---@param text Words? The question. Left out, it is the name.
---@param advised boolean? A bot's answer. Left out, it tries both in its head, which is far slower.
---@return boolean
function turns.react(creature, name, text, advised)
  local question = { actor = creature, title = "Reaction", text = text or game.text("%s?", name), reaction = name }
  if advised ~= nil then
    function question.bot()
      return advised
    end
  end
  if not (turns.can_react(creature) and game.ask(question)) then
    return false
  end
  count_reactions(creature, reactions_used(creature) + 1)
  game.report("power", "%s reacts: %3", creature, nil, name)
  return true
end

rules.on("action", { id = "afford-ends-move", stage = "afford", tag = "ends-move" }, function(deed)
  local stats = deed.actor.stats
  if (stats.parts or 0) == 0 and not stats.steps then
    deed:cancel(NO_TIME)
  end
end)

rules.on("action", { id = "pay-ends-move", stage = "pay", tag = "ends-move" }, function(deed)
  if deed.actor.stats.steps then
    deed.actor:set("steps", nil)
  else
    turns.spend_part(deed.actor)
  end
end)

---How far it can go with this many parts of its turn.
---@param stats table
---@param parts integer
---@return integer
local function distance(stats, parts)
  local moves = stats.moves and math.min(parts, stats.moves - (stats.moves_made or 0)) or parts
  return (stats.steps or 0) + math.max(moves, 0) * math.max(stats.speed, 0)
end

---How far a creature can still go this turn, if it does nothing else.
---@param actor Thing
---@return integer
function turns.movement_left(actor)
  local stats = actor.stats
  return distance(stats, stats.parts or 0)
end

---How far it can go and still take its main action; nothing if it has no main action left.
---@param actor Thing
---@return integer?
function turns.stride(actor)
  local stats = actor.stats
  if stats[BLOWS] then
    return distance(stats, stats.parts or 0)
  elseif stats.acted or (stats.parts or 0) == 0 then
    return nil
  end
  return distance(stats, stats.parts - 1)
end

---Uses up the move under way, and begins as many more as it takes.
---@param actor Thing
---@param squares integer
function turns.spend_movement(actor, squares)
  local stats = actor.stats
  local steps, speed = stats.steps or 0, math.max(stats.speed, 1)
  if squares > steps then
    local moves = math.ceil((squares - steps) / speed)
    actor:set("parts", math.max(stats.parts - moves, 0))
    steps = steps + moves * speed
    if stats.moves then
      actor:set("moves_made", (stats.moves_made or 0) + moves)
    end
  end
  actor:set("steps", steps - squares)
end

rules.on("status", { id = "turn-status", actor = "creature", priority = -100 }, function(status)
  local actor = status.actor
  if actor == game.current() and fight.fighting() and not game.outcome() then
    local stride = turns.stride(actor)
    if stride then
      status:note(game.text("Move %s, action ready", stride))
    else
      status:note(game.text("Move %s", turns.movement_left(actor)))
    end
  end
end)

return turns

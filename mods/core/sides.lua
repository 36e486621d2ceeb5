-- The ways in which a creature leaves a fight or comes into one: it falls, yields, changes sides, runs or is provoked.

local checks = require("core.checks")
local fight = require("core.fight")
local gear = require("core.gear")
local rewards = require("core.rewards")

local sides = {}

---@param creature Thing
local function drop_all(creature)
  for _, item in ipairs(gear.loose(creature)) do
    item:put(creature.at)
  end
end

---@param creature Thing
---@param side string
function sides.change(creature, side)
  if creature.side == side then
    return
  end
  creature:set("side", side)
  if side == "heroes" then
    game.report("side", "%s joins the party", creature)
    rewards.overcome(creature, "joined")
  elseif side ~= "neutral" then
    game.report("side", "%s turns on the party", creature)
    creature:set("gives_way", nil)
    creature:set("talked", not creature.stats.reusable or nil)
  end
  fight.take_stock(true)
end

---@param creature Thing
function sides.surrender(creature)
  game.report("side", "%s surrenders", creature)
  drop_all(creature)
  rewards.overcome(creature, "surrendered")
  creature:set("gives_way", true)
  sides.change(creature, "neutral")
end

---A neutral creature that a hero attacks fights back.
---@param actor Thing
---@param target Thing
function sides.provoke(actor, target)
  if target.side == "neutral" and actor.side == "heroes" and target.tags.creature then
    sides.change(target, "monsters")
  end
end

---From its next turn on, it does nothing but make for the way out.
---@param creature Thing
---@param exit string|table
function sides.flee(creature, exit)
  creature:set("exit", exit)
  creature:tag("leaving")
end

---@param actor Thing
---@return integer
local function whole_turn(actor)
  return math.min(actor.stats.turn_parts, actor.stats.moves or math.huge) * math.max(actor.stats.speed, 0)
end

---Gives whether it is out. One whose way is barred finds a crack to slip through.
---@param actor Thing
---@return boolean
local function make_for_exit(actor)
  local exit, nearest, least = actor.stats.exit, nil, math.huge
  for _, square in ipairs(game.squares(exit)) do
    local cost = actor:cost_to(square)
    if cost and cost < least then
      nearest, least = square, cost
    end
  end
  local stop = nearest and actor:toward(nearest, whole_turn(actor))
  if stop then
    actor:walk(stop)
  end
  return actor.standing and (not nearest or game.within(exit, actor))
end

rules.on("turn", { id = "leave-the-board", stage = "before", actor = "leaving", priority = 10 }, function(turn)
  local actor = turn.actor
  if make_for_exit(actor) then
    game.report("side", "%s is gone", actor)
    actor:remove()
    rewards.overcome(actor, "fled")
    game.event("leave", { target = actor }):run()
    fight.take_stock(true)
  end
  turn:cancel()
end)

rules.on("turn", { id = "run-in-fear", stage = "before", actor = "afraid", priority = 10 }, function(turn)
  local actor, farthest, most = turn.actor, nil, 0
  local foes = actor:foes()
  for _, square in ipairs(actor:reach(whole_turn(actor))) do
    local gap = math.huge
    for _, foe in ipairs(foes) do
      gap = math.min(gap, game.distance(square, foe))
    end
    if gap > most and #foes > 0 then
      farthest, most = square, gap
    end
  end
  if farthest then
    actor:walk(farthest, whole_turn(actor))
  end
  turn:cancel(game.text("%s is too frightened to fight", actor))
end)

rules.on("defeat", { id = "spoils" }, function(defeat)
  local thing = defeat.target
  local stats = thing.stats
  if thing.side ~= "heroes" then
    if stats.search then
      thing:tag("searchable")
    elseif thing.at then
      drop_all(thing)
    end
    rewards.overcome(thing, "defeated")
  end
  if stats.when_defeated then
    game.run(stats.when_defeated, { actor = defeat.actor, target = thing, self = thing })
  end
end)

rules.action("talk", {
  label = "Talk",
  help = "Speak to someone that you can see.",
  icon = "chat",
  order = 45,
  learn = "never",
  tags = { "main" },
  target = "thing",
  reach = "sight",
  offered = fight.is_hero,

  refuse = function(deed)
    local listener = deed.target
    return not (listener.stats.talk and listener.standing) or listener.stats.talked or listener.tags.leaving
  end,

  preview = function(deed)
    checks.preview_steps(deed.actor, deed.target.stats.talk, deed.target)
  end,

  run = function(deed)
    local actor, listener = deed.actor, deed.target
    game.report("talk", "%s speaks to %s", actor, listener)
    listener:set("talked", not listener.stats.reusable)
    game.run(listener.stats.talk, { actor = actor, target = actor, self = listener })
  end,
})

return sides

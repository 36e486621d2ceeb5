-- The tactic for when there is nobody to fight: see to what is in view, walk on, and last of all take a hint.

local fight = require("core.fight")
local interact = require("core.bots.interact")
local rest = require("core.bots.rest")
local style = require("core.bots.style")
local walking = require("core.bots.walking")

local exploring = {}

local REVISIT = 20

---@param actor Thing
---@param square Square
---@return string?, Square?
local function tread_on(actor, square)
  if square ~= actor.at then
    return walking.toward(actor, not game.creature_at(square) and square or nil)
  end
  -- Standing on it already is not stepping on it.
  for _, aside in ipairs(actor:reach(1)) do
    if actor:can("move", aside) then
      return "move", aside
    end
  end
end

---The sturdiest hero walks a puzzle, since its floor may hurt.
---@param actor Thing
---@return boolean
local function is_solver(actor)
  for _, friend in ipairs(actor:allies()) do
    local lead = (friend.max_hp or 0) - (actor.max_hp or 0)
    if friend.tags.hero and (lead > 0 or lead == 0 and friend.id < actor.id) then
      return false
    end
  end
  return true
end

---@param actor Thing
---@param told boolean|string|nil It is told the next step of every puzzle, or of this one, whatever the party has learned.
---@return string?, (Thing|Square)?
local function solve(actor, told)
  for _, puzzle in ipairs(game.puzzles()) do
    local step, action, target = (told == true or told == puzzle.id or puzzle.known) and puzzle.next, nil, nil
    local thing = type(step) == "string" and game.thing(step)
    if thing and actor:could("examine", thing) and actor:approach(thing) then
      action, target = interact.see_to(actor, thing, "examine")
    elseif type(step) == "vector" and is_solver(actor) then
      action, target = tread_on(actor, step)
      action = action or actor:cost_to(step) and "end-turn"
    elseif type(step) == "vector" and game.creature_at(step) == actor then
      action, target = tread_on(actor, step)
    elseif type(step) == "vector" and (game.creature_at(step) or actor:cost_to(step)) then
      action = "end-turn"
    end
    if action then
      return action, target
    end
  end
end

---Monsters that the party ran from have gone back to their posts, on ground that it has no other reason to visit.
---@type Tactic
local function return_to_the_fray(actor)
  local waiting = {}
  for _, monster in ipairs(game.things("monster")) do
    local is_known_of = monster.stats.post and game.is_seen(monster.at) and not monster.hidden
    if is_known_of and fight.is_hostile(monster) then
      waiting[#waiting + 1] = monster
    end
  end
  local square, cost = actor:approach(waiting)
  return walking.toward(actor, cost ~= 0 and square or nil)
end

---With nothing else to try, it is told where a secret door or a hidden monster is.
---@param actor Thing
---@return string?, Square?
local function seek_secrets(actor)
  local secrets = {}
  for _, thing in ipairs(game.things()) do
    if thing.hidden and thing.standing and not thing.tags.trap then
      secrets[#secrets + 1] = thing
    end
  end
  local square, cost, secret = actor:approach(secrets)
  if cost ~= 0 then
    return walking.toward(actor, square)
  elseif secret and secret.tags.creature then
    return walking.toward(actor, secret.at)
  end
  return actor:can("search") and "search" or nil
end

---Each place is worth a visit now and then.
---@param actor Thing
---@param areas table[]
---@return string?, (Thing|Square)?
local function visit(actor, areas)
  for _, area in ipairs(areas) do
    local key = "visited " .. tostring(area[1].from) -- no text
    if game.within(area, actor) then
      game.remember(key, game.round())
    elseif game.round() >= (game.recall(key) or -REVISIT) + REVISIT then
      for _, square in ipairs(game.squares(area)) do
        if actor:cost_to(square) then
          return walking.toward(actor, square)
        end
      end
    end
  end
end

---With nothing else to try, it is told where a trigger is waiting for a hero to go.
---@type Tactic
local function follow_leads(actor)
  return visit(actor, game.leads())
end

local HANDLINGS = { "examine", "talk", "open", "take", "disarm", "attack" }

---Tries, once each, what can be done to a thing that a trigger waits on.
---@param actor Thing
---@param thing Thing?
---@return string?, (Thing|Square)?
local function handle(actor, thing)
  for _, chore in ipairs(thing and thing.at and HANDLINGS or {}) do
    ---@cast thing Thing
    local key = chore .. " for a goal " .. thing.id -- no text
    if not game.recall(key) and actor:could(chore, thing) and actor:approach(thing) then
      local action, target = interact.see_to(actor, thing, chore)
      game.remember(key, action == chore or nil)
      return action, target
    end
  end
end

---The puzzles and triggers that a playtest has pinned come before the way on.
---@type Tactic
local function pursue_goals(actor)
  for _, goal in ipairs(game.goals()) do
    local action, target = visit(actor, goal.areas)
    for _, puzzle in ipairs(goal.puzzles) do
      if not action then
        action, target = solve(actor, puzzle)
      end
    end
    for _, id in ipairs(goal.things) do
      if not action then
        action, target = handle(actor, game.thing(id))
      end
    end
    if action then
      return action, target
    end
  end
end

---@param sort "room"|"key"|"door"
---@return Tactic
local function pursue(sort)
  return function(actor)
    return interact.pursue(actor, sort)
  end
end

---@type Tactic
local function leave(actor)
  local has_more_to_do = #game.goals() > 0 and actor:frontier()
  return game.dungeon("leave") and not has_more_to_do and actor:can("leave") and "leave" or nil
end

---@type Tactic
local function solve_known(actor)
  return solve(actor)
end

---With nothing left to try, the bot is told a puzzle's next step, so that no riddle stalls a playtest.
---@type Tactic
local function solve_any(actor)
  return solve(actor, true)
end

---The hero who should go first into the dark.
---@param actor Thing
---@return Thing
local function leader_of(actor)
  local leader, most = actor, style.sturdiness(actor)
  for _, friend in ipairs(style.is_careless(actor) and {} or actor:allies()) do
    local sturdiness = friend.tags.hero and style.sturdiness(friend) or 0
    if sturdiness > most or sturdiness == most and friend.id < leader.id then
      leader, most = friend, sturdiness
    end
  end
  return leader
end

---The others follow the leader, unless it has had a turn and found nowhere to go.
---@type Tactic
local function walk_on(actor)
  local frontier = actor:frontier()
  if not frontier then
    return nil
  end
  local leader, round = leader_of(actor), game.round()
  if leader == actor then
    game.remember("led", round)
  else
    local since = game.recall("wanted a lead")
    if not since or since.last < round - 1 then
      since = { first = round }
    end
    game.remember("wanted a lead", { first = since.first, last = round })
    if math.max(since.first, game.recall("led") or 0) >= round - 1 then
      return interact.stand_by(actor, leader)
    end
  end
  local action, stop = walking.toward(actor, frontier)
  return action or "end-turn", stop
end

-- A room is finished with before the next is opened, and a door with a key is likely to hide something good.
local PLAN = {
  rest.parley,
  rest.retreat,
  rest.mend,
  pursue_goals,
  pursue("room"),
  leave,
  rest.share,
  solve_known,
  pursue("key"),
  pursue("door"),
  walk_on,
  return_to_the_fray,
  solve_any,
  seek_secrets,
  follow_leads,
}

---@type Tactic
function exploring.explore(actor, foes)
  local action, target, with
  for _, choose in ipairs(#foes == 0 and interact.is_standing_by(actor) and {} or PLAN) do
    action, target, with = choose(actor, foes)
    if action then
      break
    end
  end
  if not action or action == "end-turn" then
    return walking.off_bad_ground(actor)
  elseif action ~= "move" then
    game.remember("deeds", (game.recall("deeds") or 0) + 1)
  end
  return action, target, with
end

return exploring

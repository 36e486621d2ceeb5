-- The tactic for when there is nobody to fight: see to what is in view, walk on, and last of all take a hint.

local traps = require("core.traps")
local walking = require("core.bots.walking")

local exploring = {}

---What a careful hero does to a thing, in order.
local CHORES = { "disarm", "take", "listen", "search", "pick-lock", "force", "open", "examine" }
---How far the others may lag when a door is opened, and for how many rounds the opener waits for them.
local TOGETHER, PATIENCE = 4, 3
local REVISIT = 20

---Whether somebody in the party could still disarm a known trap on this thing.
---@param actor Thing
---@param thing Thing
---@return boolean
local function awaits_disarming(actor, thing)
  for _, trap in ipairs(traps.armed_at(thing.at)) do
    for _, hero in ipairs(trap.state == "found" and game.creatures(actor.side) or {}) do
      if hero:could("disarm", trap) then
        return true
      end
    end
  end
  return false
end

---@param actor Thing
---@param thing Thing
---@return string?
local function chore_at(actor, thing)
  if not actor:knows(thing) or thing.stats.open or thing.standing and thing.tags.creature then
    return nil
  end
  for _, chore in ipairs(CHORES) do
    -- A lever that can be pulled again and again is worth one pull.
    local done = chore == "examine" and game.recall("examined " .. thing.id)
    if not done and actor:could(chore, thing) and not (chore == "open" and awaits_disarming(actor, thing)) then
      return chore
    end
  end
end

---@param actor Thing
---@param door Thing
---@return boolean
local function should_wait(actor, door)
  local key = "reached " .. door.id
  local since = game.recall(key) or game.round()
  game.remember(key, since)
  for _, friend in ipairs(actor:allies()) do
    if game.distance(friend, door) > TOGETHER and game.round() < since + PATIENCE then
      return true
    end
  end
  return false
end

---Walks up to a thing and does something to it.
---@param actor Thing
---@param things Thing[]
---@param chore_for fun(actor: Thing, thing: Thing): string?
---@return string?, (Thing|Square)?
local function see_to(actor, things, chore_for)
  local square, cost, thing = actor:approach(things)
  if not (square and thing) then
    return nil
  elseif cost > 0 then
    local action, stop = walking.toward(actor, square)
    return action or "end-turn", stop
  end
  local chore = assert(chore_for(actor, thing))
  if not actor:can(chore, thing) or chore == "open" and thing.tags.door and should_wait(actor, thing) then
    return "end-turn"
  elseif chore == "examine" then
    game.remember("examined " .. thing.id, true)
  end
  return chore, thing
end

---@param actor Thing
---@return string?, (Thing|Square)?
local function do_chores(actor)
  local doors, others = {}, {}
  for _, thing in ipairs(game.things()) do
    if chore_at(actor, thing) then
      table.insert(thing.tags.door and doors or others, thing)
    end
  end
  -- A room is finished with before the next is opened.
  local action, target = see_to(actor, others, chore_at)
  if action then
    return action, target
  end
  return see_to(actor, doors, chore_at)
end

---@return string
local function examine()
  return "examine"
end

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

---With nothing left to try, the bot is told a puzzle's next step, so that no riddle stalls a playtest.
---@param actor Thing
---@return string?, (Thing|Square)?
local function solve(actor)
  for _, puzzle in ipairs(game.puzzles()) do
    local step, action, target = puzzle.next, nil, nil
    if type(step) == "string" and game.thing(step) and actor:could("examine", game.thing(step)) then
      action, target = see_to(actor, { game.thing(step) }, examine)
    elseif type(step) == "vector" then
      action, target = tread_on(actor, step)
    end
    if action then
      return action, target
    end
  end
end

---Likewise it is told where a secret door or a hidden monster is.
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

---And where a trigger is waiting for a hero to go. Each place is worth a visit now and then.
---@param actor Thing
---@return string?, Square?
local function follow_leads(actor)
  for _, area in ipairs(game.leads()) do
    local key = "visited " .. tostring(area[1].from)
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

---@type Tactic
function exploring.explore(actor)
  local action, target = do_chores(actor)
  if action then
    return action, target
  end
  local frontier = actor:frontier()
  if frontier then
    return walking.toward(actor, frontier)
  end
  for _, hinted in ipairs({ solve, seek_secrets, follow_leads }) do
    action, target = hinted(actor)
    if action then
      return action, target
    end
  end
end

return exploring

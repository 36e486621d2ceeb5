-- What a careful party does about each thing that it sees, and which of them it sees to first.

local blessing = require("core.bots.blessing")
local checks = require("core.checks")
local counters = require("core.counters")
local style = require("core.bots.style")
local traps = require("core.traps")
local turns = require("core.turns")
local walking = require("core.bots.walking")

local interact = {}

---What a hero does to each sort of thing, in order.
local CHORES = {
  door = { "listen", "search", "pick-lock", "force", "open", "examine" },
  container = { "search", "pick-lock", "force", "open", "examine" },
  trap = { "disarm" },
  item = { "take" },
  other = { "disarm", "search", "examine" },
}
---How far the others may lag when something is opened, and for how many rounds the opener waits for them.
local TOGETHER, PATIENCE = 4, 8
---One who can reach no square within so many is boxed in.
local ELBOW_ROOM = 8

---The quickest opens a door, so that the others have their turns before whatever is behind it. It is also first in
---what follows, so it should be no caster, and not badly hurt.
---@param hero Thing
---@return number
local function fitness_to_open(hero)
  local is_fit = not hero.stats.spells and 2 * (hero.hp or 0) > (hero.max_hp or 0)
  return style.sturdiness(hero) + (is_fit and 1000 * (100 + (hero.stats.initiative or 0)) or 0)
end

---How well a hero would do a chore that only one of them need do.
---@param hero Thing
---@param chore "force"|"disarm"|"open"
---@param thing Thing
---@return number
local function fitness(hero, chore, thing)
  if not (hero.tags.hero and hero:could(chore, thing)) then
    return 0
  elseif chore == "open" then
    return fitness_to_open(hero)
  end
  local difficulty = chore == "force" and assert(counters.lock_of(thing)).force or thing.stats.disarm
  return (checks.preview_test(hero, chore, difficulty, thing))
end

---@param actor Thing
---@param chore "force"|"disarm"|"open"
---@param thing Thing
---@return boolean
local function is_outdone(actor, chore, thing)
  local own = fitness(actor, chore, thing)
  for _, friend in ipairs(actor:allies()) do
    if fitness(friend, chore, thing) > own and friend:approach(thing) then
      return true
    end
  end
  return false
end

---@param side string?
---@param thing Thing
---@return boolean
local function anyone_has_searched(side, thing)
  for _, hero in ipairs(game.creatures(side)) do
    if checks.has_tried(hero, "search", thing) then
      return true
    end
  end
  return false
end

---A careless party takes no precautions, and a careful one is content with one search for traps.
---@param actor Thing
---@param chore string
---@param thing Thing
---@return boolean
local function is_skipped(actor, chore, thing)
  if not thing.tags.openable then
    return false
  elseif chore == "search" and not thing.stats.search then
    -- A search is only a precaution if the thing would open without one.
    return style.is_careless(actor) or anyone_has_searched(actor.side, thing)
  end
  return chore == "listen" and style.is_careless(actor)
end

---Whether a chore must wait for someone better at it: a `scout` searches, the strongest forces, the deftest disarms,
---and the fittest opens a door once any known trap is disarmed.
---@param actor Thing
---@param chore string
---@param thing Thing
---@return boolean
local function is_too_soon(actor, chore, thing)
  if chore == "disarm" then
    return is_outdone(actor, chore, thing)
  elseif not thing.tags.openable or chore ~= "search" and chore ~= "open" and chore ~= "force" then
    return false
  end
  for _, hero in ipairs(game.creatures(actor.side)) do
    if
      hero.tags.scout
      and not actor.tags.scout
      and not is_skipped(hero, "search", thing)
      and hero:could("search", thing)
    then
      return true
    end
    for _, leaf in ipairs(chore == "open" and counters.leaves(thing) or {}) do
      for _, trap in ipairs(traps.armed_at(leaf.at)) do
        if trap.state == "found" and hero:could("disarm", trap) then
          return true
        end
      end
    end
  end
  local is_for_the_best = chore == "force" or chore == "open" and thing.tags.door and not style.is_careless(actor)
  return is_for_the_best and is_outdone(actor, chore, thing)
end

---The chores that a thing might call for. Most things call for none, and asking the rules about each would be slow.
---@param thing Thing
---@return string[]?
local function candidates(thing)
  local tags, stats = thing.tags, thing.stats
  if not thing.at or thing.hidden or stats.open or thing.standing and tags.creature then
    return nil
  elseif tags.openable then
    return tags.door and CHORES.door or CHORES.container
  elseif tags.trap then
    return thing.state == "found" and CHORES.trap or nil
  elseif tags.item then
    return CHORES.item
  end
  local invites = (stats.examine or tags.usable) and not stats.examined
  local unsearched = tags.searchable and not stats.searched
  local armed = stats.disarm and thing.standing
  if invites or unsearched or armed then
    return CHORES.other
  end
end

---Whether a thing is a step of a puzzle whose order the party knows.
---@param thing Thing
---@return boolean
local function has_its_turn(thing)
  for _, puzzle in ipairs(game.puzzles()) do
    if puzzle.known and not puzzle.solved and table.find(puzzle.steps, thing.id) then
      return true
    end
  end
  return false
end

---@param actor Thing
---@param thing Thing
---@param alone boolean? Nobody else can get to it.
---@return string?
local function chore_at(actor, thing, alone)
  local possible = candidates(thing)
  if not (possible and actor:knows(thing)) then
    return nil
  end
  local more = game.event("chore", { actor = actor, target = thing })
  if more:run() and more.action and actor:could(more.action, thing) then
    return more.action
  end
  for _, chore in ipairs(possible) do
    -- A lever that can be pulled again and again is worth one pull.
    local done = chore == "examine"
      and (thing.stats.reusable and game.recall("examined " .. thing.id) or has_its_turn(thing)) -- no text
    if
      not (done or is_skipped(actor, chore, thing))
      and actor:could(chore, thing)
      and (alone or not is_too_soon(actor, chore, thing))
    then
      return chore
    end
  end
end

---@alias Chores fun(hero: Thing): string?

---What each hero would do to a thing. The rules are asked once for each.
---@param thing Thing
---@return Chores
local function chores_at(thing)
  local known = {}
  return function(hero)
    if known[hero] == nil then
      known[hero] = chore_at(hero, thing) or false
    end
    return known[hero] or nil
  end
end

---@param actor Thing
---@param chores Chores
---@param wanted string? Left out, any will do.
---@return boolean
local function anyone_would(actor, chores, wanted)
  for _, hero in ipairs(game.creatures(actor.side)) do
    local chore = hero.tags.hero and chores(hero)
    if chore and chore == (wanted or chore) then
      return true
    end
  end
  return false
end

---Where the party can go and rest, spells are cheap, and it blesses itself before it opens a door.
---@param hero Thing
---@return Source?, Thing?
local function blessing_for_door(hero)
  if hero.stats.spells and game.count("exit") > 0 and not style.is_careless(hero) then
    return blessing(hero)
  end
end

---Whether a wait, which begins when this is first asked, may go on.
---@param key string
---@return boolean
local function has_patience(key)
  local since = game.recall(key) or game.round()
  game.remember(key, since)
  return game.round() < since + PATIENCE
end

---@param actor Thing
---@param thing Thing
---@return boolean
local function should_wait(actor, thing)
  if style.is_careless(actor) or not has_patience("reached " .. thing.id) then -- no text
    return false
  end
  for _, friend in ipairs(game.creatures(actor.side)) do
    if game.distance(friend, thing) > TOGETHER or blessing_for_door(friend) then
      return true
    end
  end
  return false
end

---Walks up to a thing and does something to it.
---@param actor Thing
---@param thing Thing
---@param chore string
---@return string?, (Thing|Square)?
function interact.see_to(actor, thing, chore)
  local square, cost = actor:approach(thing)
  if cost ~= 0 then
    local action, stop = walking.toward(actor, square)
    return action or "end-turn", stop
  elseif not actor:can(chore, thing) or chore == "open" and thing.tags.door and should_wait(actor, thing) then
    return "end-turn"
  elseif chore == "examine" then
    game.remember("examined " .. thing.id, true) -- no text
  end
  return chore, thing
end

---Stays near a thing, and out of the way of whoever is working on it.
---@param actor Thing
---@param thing Thing
---@return string?, Square?
function interact.stand_by(actor, thing)
  local square, cost = actor:approach(thing, TOGETHER - 1, 2)
  local action, stop
  if cost ~= 0 and walking.is_safe(actor, square) then
    action, stop = walking.toward(actor, square)
    game.remember("standing by", stop and stop == square and { actor, game.round() } or nil)
  end
  if not square and game.distance(actor, thing) > TOGETHER then
    -- Every good place is taken, so it queues behind whoever is nearest.
    local front = actor
    for _, friend in ipairs(actor:allies()) do
      front = game.distance(friend, thing) < game.distance(front, thing) and friend or front
    end
    if game.distance(actor, front) > TOGETHER then
      action, stop = walking.toward(actor, front.at)
    end
  elseif not action and actor:touches(thing) then
    -- In a narrow passage it may have the only square from which the work can be done.
    action, stop = walking.to_vantage(actor, turns.movement_left(actor), function()
      return not actor:touches(thing)
    end)
  end
  return action or "end-turn", stop
end

---Whether it has walked to where it can stand by in this turn, and so has nothing more to think about.
---@param actor Thing
---@return boolean
function interact.is_standing_by(actor)
  local last = game.recall("standing by")
  return last ~= nil and last[1] == actor and last[2] == game.round()
end

---Bad ground is crossed by one hero only: the nearest who can do the job, once any friend who has a safe place beside it
---has had time to make way.
---@param actor Thing
---@param thing Thing
---@param chores Chores
---@return boolean
local function is_for_another(actor, thing, chores)
  if walking.is_safe(actor, (actor:approach(thing))) then
    return false
  end
  for _, friend in ipairs(actor:allies()) do
    if game.distance(friend, thing) < game.distance(actor, thing) and chores(friend) then
      return true
    elseif
      friend:touches(thing)
      and not actor:touches(thing)
      and has_patience("barred from " .. thing.id) -- no text
    then
      return true
    end
  end
  return false
end

---@param thing Thing
---@return "room"|"key"|"door"
local function sort_of(thing)
  if not thing.tags.door then
    return "room"
  end
  local lock = counters.lock_of(thing)
  if lock and lock.key then
    return "key"
  end
  return "door"
end

---The nearest thing of a sort that somebody can do something about. If there is none, the same things are not gone
---over again in that round, unless a hero has done more than walk.
---@param actor Thing
---@param sort "room"|"key"|"door"
---@return Thing?
local function next_goal(actor, sort)
  local possible, things = {}, {}
  for _, thing in ipairs(game.known(sort ~= "room" and "door" or nil)) do
    if candidates(thing) and sort_of(thing) == sort then
      possible[#possible + 1] = thing
    end
  end
  if #possible == 0 then
    return nil
  end
  local key, now = "no goal " .. sort, table.concat({ game.round(), #possible, game.recall("deeds") or 0 }, " ") -- no text
  if game.recall(key) == now then
    return nil
  end
  for _, thing in ipairs(possible) do
    things[#things + 1] = anyone_would(actor, chores_at(thing)) and thing or nil
  end
  game.remember(key, #things == 0 and now or nil)
  return (select(3, actor:approach(things)))
end

---The party sees to one thing at a time, so that it stays together. Whoever can do something about it does.
---@param actor Thing
---@param sort "room"|"key"|"door"
---@return string?, (Thing|Square)?, Source?
function interact.pursue(actor, sort)
  local key = "goal " .. sort -- no text
  local goal = game.recall(key)
  local chores = goal and sort_of(goal) == sort and chores_at(goal)
  if not (chores and (actor.tags.hero and chores(actor) or anyone_would(actor, chores))) then
    goal = next_goal(actor, sort)
    game.remember(key, goal)
    if not goal then
      return nil
    end
    chores = chores_at(goal)
  end
  local chore, spell, target = chores(actor), nil, nil
  if not chore and actor:touches(goal) and #actor:reach(ELBOW_ROOM) == 0 then
    chore = chore_at(actor, goal, true)
  end
  if
    sort ~= "room"
    and actor.stats.spells
    and game.distance(actor, goal) <= TOGETHER
    and anyone_would(actor, chores, "open")
  then
    spell, target = blessing_for_door(actor)
  end
  if spell and actor:can("cast", target, spell) then
    return "cast", target, spell
  elseif chore and not is_for_another(actor, goal, chores) then
    return interact.see_to(actor, goal, chore)
  end
  return interact.stand_by(actor, goal)
end

return interact

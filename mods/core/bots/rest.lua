-- Tactics for a quiet moment: a word with a stranger, gear passed to who can use it, and going home to rest.

local fallen = require("core.fallen")
local fight = require("core.fight")
local gear = require("core.gear")
local interact = require("core.bots.interact")
local items = require("core.items")
local leaving = require("core.leaving")
local slots = require("core.slots")
local style = require("core.bots.style")
local turns = require("core.turns")
local walking = require("core.bots.walking")

local rest = {}

---@type Tactic
function rest.parley(actor)
  for _, stranger in ipairs(game.creatures("neutral")) do
    local key = "talked " .. stranger.id -- no text
    if stranger.stats.talk and not game.recall(key) and actor:could("talk", stranger) then
      if actor:can("talk", stranger) then
        game.remember(key, true)
        return "talk", stranger
      end
      local square, cost = actor:approach(stranger, 12)
      if square then
        return walking.toward(actor, cost > 0 and square or nil)
      end
    elseif stranger.tags.leaving then
      return "end-turn"
    end
  end
end

---@type Tactic
function rest.share(actor)
  local spare, friend = gear.handover(actor)
  if not (spare and friend) then
    return nil
  end
  for _, item in ipairs(items.sorts(actor)) do
    if item.is == spare.is and actor:could("give", friend, item) then
      local square, cost = actor:approach(friend)
      if not walking.is_safe(actor, square) then
        return nil
      elseif cost ~= 0 then
        return walking.toward(actor, square)
      elseif actor:can("give", friend, item) then
        return "give", friend, item
      end
      return "end-turn"
    end
  end
end

---Heals whoever is hurt, if that is not a waste. With nothing to be done, it thinks again only once the wounds change.
---@type Tactic
function rest.mend(actor, foes)
  local wounds = 0
  for _, friend in ipairs(game.creatures(actor.side, true)) do
    wounds = wounds + (fallen.is_target(friend, true) and friend.max_hp - friend.hp or 0)
  end
  local key = "no cure " .. actor.id -- no text
  if wounds == 0 or #foes > 0 or style.is_careless(actor) or game.recall(key) == wounds then
    return nil
  end
  local action, target, with = actor:think()
  if not action and turns.stride(actor) then
    game.remember(key, wounds)
  end
  return action, target, with
end

---Whether anyone has lost a quarter of its health, or has spent a third of its spells and fought.
---@param actor Thing
---@return boolean
local function is_party_worn(actor)
  for _, hero in ipairs(game.creatures(actor.side)) do
    local spent, all = 0, 0
    for _, known in ipairs(game.recall("fought") and hero.stats.spells or {}) do
      if not slots.pay_for(hero, known.spell) then
        spent, all = spent + (hero.stats[known.spell.id] or 0), all + known.uses
      end
    end
    for level = 1, game.recall("fought") and slots.levels(hero) or 0 do
      local full = hero.stats.spell_slots[level]
      spent, all = spent + full - slots.left(hero, level), all + full
    end
    if spent > 0 and spent * 3 >= all or hero.hp and hero.hp * 4 <= hero.max_hp * 3 then
      return true
    end
  end
  return false
end

---@param actor Thing
---@param exit Thing
---@return string?, (Thing|Square)?
local function make_for(actor, exit)
  if actor:can("retreat", exit) then
    game.remember("rested", game.round())
    game.remember("fought", nil)
    game.remember("fleeing to", nil)
    return "retreat", exit
  end
  local square, cost = actor:approach(exit)
  if not square or cost == 0 then
    square, cost = actor:approach(exit, leaving.TOGETHER)
  end
  local action, stop = walking.toward(actor, cost ~= 0 and square or nil)
  return action or "end-turn", stop
end

---Some havens do not mend everything, so after one visit the party carries on for a while.
local REST_LASTS = 5

---@type Tactic
function rest.retreat(actor, foes)
  game.remember("fleeing to", nil)
  if
    #foes > 0
    or game.count("exit") == 0
    or style.is_careless(actor)
    or not is_party_worn(actor)
    or game.round() < (game.recall("rested") or -REST_LASTS) + REST_LASTS
  then
    game.remember("exit", nil)
    return nil
  end
  local exit = game.recall("exit") or select(3, actor:approach(game.known("exit")))
  game.remember("exit", exit)
  if exit then
    return make_for(actor, exit)
  end
end

---How often a party runs from one dungeon's fights, and how many squares it dares to run.
local FLIGHTS, FARTHEST_FLIGHT = 4, 20

---Whether the party has lost half its health, and has less left than its foes.
---@param actor Thing
---@param foes Thing[]
---@return boolean
local function is_losing(actor, foes)
  local left, full, against = 0, 0, 0
  for _, hero in ipairs(fight.party()) do
    left, full = left + (hero.hp or 0), full + (hero.max_hp or 0)
  end
  for _, foe in ipairs(foes) do
    against = against + (foe.hp or 0)
  end
  return actor.side == "heroes" and left * 2 <= full and left < against
end

---Monsters keep their wounds, so a party that runs in time can come back and finish them.
---@type Tactic
function rest.fall_back(actor, foes)
  if #foes == 0 or game.count("exit") == 0 or style.is_careless(actor) then
    return nil
  end
  local exit, flights = game.recall("fleeing to"), game.recall("flights") or 0
  if not exit and flights < FLIGHTS and is_losing(actor, foes) then
    local _, cost, nearest = actor:approach(game.known("exit"))
    if cost and cost <= FARTHEST_FLIGHT then
      exit = nearest
      game.remember("fleeing to", exit)
      game.remember("flights", flights + 1)
    end
  end
  if exit and actor.side == "heroes" and actor:approach(exit, leaving.TOGETHER) then
    return make_for(actor, exit)
  end
end

---A companion keeps up with the heroes.
---@type Tactic
function rest.follow(actor)
  for _, hero in ipairs(actor:allies()) do
    if hero.tags.hero then
      return interact.stand_by(actor, hero)
    end
  end
end

return rest

-- What a squad does in a quiet moment, and who gets to deal with a trap.

local casting = require("dungeon-squad.rules.casting")
local core = require("core")
local dice = require("dungeon-squad.rules.dice")
local learning = require("dungeon-squad.rules.learning")
local rolls = require("dungeon-squad.rules.rolls")
local stuff = require("dungeon-squad.rules.stuff")

local interact = {}

---The wounds that are worth a spell, which comes back, and an item, which does not.
local SCRATCH, GASH = 2, 6

---How far from a trap the others wait while it is disarmed: at most, and at least.
local WATCH_FROM, KEEP_CLEAR = 6, 2

local WEAPONS = { "melee-weapon", "ranged-weapon" }

---A move toward a square, or else the end of the turn.
---@param actor Thing
---@param square Square
---@return string, Square?
function interact.head_for(actor, square)
  local stop = actor:toward(square, core.movement_left(actor))
  if stop and actor:can("move", stop) then
    return "move", stop
  end
  return "end-turn"
end

---@param actor Thing
---@param known Thing
---@return Thing?
local function most_in_need(actor, known)
  local purpose, patient, worst = known.stats.spell.stats.purpose, nil, SCRATCH - 1
  for _, friend in ipairs(game.creatures(actor.side)) do
    local need = friend.tags.hero and friend.max_hp - friend.hp or -SCRATCH
    if purpose == "boost" then
      need = friend.tags["magic-shielded"] and 0 or need + SCRATCH
    end
    if (purpose == "heal" or purpose == "boost") and need > worst and actor:can("cast", friend, known) then
      patient, worst = friend, need
    end
  end
  return patient
end

---@param actor Thing
---@param item Thing
---@return boolean
local function is_only_weapon(actor, item)
  for _, other in ipairs(stuff.of(actor)) do
    if other ~= item and core.has_any(other, WEAPONS) then
      return false
    end
  end
  return core.has_any(item, WEAPONS)
end

---Hands a piece of stuff to the friend who would do most with it.
---@param actor Thing
---@param item Thing
---@return string?, (Thing|Square)?, Thing?
local function pass_on(actor, item)
  local taker, most = nil, stuff.worth(actor, item)
  for _, friend in ipairs(is_only_weapon(actor, item) and {} or actor:allies()) do
    local worth = friend.tags.hero and stuff.has_room(friend) and stuff.worth(friend, item) or 0
    if worth > most and actor:could("give", friend, item) then
      taker, most = friend, worth
    end
  end
  if taker and actor:can("give", taker, item) then
    return "give", taker, item
  elseif taker then
    return core.walk_safely(actor, actor:approach(taker), core.stride(actor) or 0)
  end
end

---@param actor Thing
---@param item Thing
---@return string?, (Thing|Square)?, Thing?
local function make_use_of(actor, item)
  local spell = item.stats.spell
  if item.tags.healing and actor.max_hp - actor.hp >= GASH and actor:can("use", nil, item) then
    return "use", nil, item
  elseif spell and item.stats.reusable then
    local patient = spell.stats.purpose and casting.chance(actor, item) > 0 and most_in_need(actor, item)
    return patient and "cast" or nil, patient or nil, item
  end
  local action, target, with
  if dice.own(item) then
    action, target, with = pass_on(actor, item)
  end
  local is_scholar = game.mean(rolls.die(actor, "wizard")) > game.mean("d6")
  if not action and item.tags.scroll and spell and is_scholar and not learning.knows(actor, spell) then
    return actor:can("memorize", nil, item) and "memorize" or nil, nil, item
  end
  return action, target, with
end

---@type Tactic
function interact.patch_up(actor)
  if core.fighting() or not core.stride(actor) then
    return nil
  end
  for _, item in ipairs(actor.inventory) do
    local action, target, with = make_use_of(actor, item)
    if action then
      return action, target, with
    end
  end
end

---Of the heroes who can get to a trap, the one most likely to disarm it.
---@param trap Thing
---@param side string
---@return Thing?
local function expert_on(trap, side)
  local expert, best = nil, 0
  for _, hero in ipairs(game.creatures(side)) do
    local chance = hero.tags.hero and hero:could("disarm", trap) and rolls.chance(hero, "disarm", trap.stats.disarm)
    if chance and chance > best and hero:approach(trap) then
      expert, best = hero, chance
    end
  end
  return expert
end

---@type Tactic
function interact.mind_the_trap(actor)
  for _, trap in ipairs(game.things("trap")) do
    local expert = trap.state == "found" and actor:knows(trap) and expert_on(trap, actor.side or "heroes")
    if expert == actor and actor:can("disarm", trap) then
      return "disarm", trap
    elseif expert then
      local aside = expert ~= actor
      local square, cost
      if aside then
        square, cost = actor:approach(trap, WATCH_FROM, KEEP_CLEAR)
      else
        square, cost = actor:approach(trap)
      end
      if square and cost > 0 and (not aside or actor:touches(trap)) then
        return interact.head_for(actor, square)
      end
      return "end-turn"
    end
  end
end

return interact

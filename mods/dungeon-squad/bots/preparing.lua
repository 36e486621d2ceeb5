-- What a squad does in a quiet moment: it raises shields, learns scrolls and passes stuff round.

local casting = require("dungeon-squad.rules.casting")
local core = require("core")
local dice = require("dungeon-squad.rules.dice")
local learning = require("dungeon-squad.rules.learning")
local rolls = require("dungeon-squad.rules.rolls")
local stuff = require("dungeon-squad.rules.stuff")

local WEAPONS, BOWS = { "melee-weapon", "ranged-weapon" }, { "ranged-weapon" }

---The weakest of the heroes who have no shield, and could be given one.
---@param actor Thing
---@param spell Thing
---@return Thing?
local function to_shield(actor, spell)
  local weakest
  for _, friend in ipairs(game.creatures(actor.side)) do
    local is_bare = friend.tags.hero and not friend.tags["magic-shielded"]
    if is_bare and (not weakest or friend.hp < weakest.hp) and actor:can("cast", friend, spell) then
      weakest = friend
    end
  end
  return weakest
end

---@param actor Thing
---@param item Thing
---@return boolean
local function is_only_weapon(actor, item)
  -- A sword is no stand-in for a bow.
  local sorts = item.tags["ranged-weapon"] and BOWS or WEAPONS
  for _, other in ipairs(stuff.of(actor)) do
    if other ~= item and core.has_any(other, sorts) then
      return false
    end
  end
  return core.has_any(item, sorts)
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
  if spell and item.stats.reusable then
    local friend = spell.stats.purpose == "boost" and casting.chance(actor, item) > 0 and to_shield(actor, item)
    return friend and "cast" or nil, friend or nil, item
  end
  local action, target, with
  if dice.own(item) then
    action, target, with = pass_on(actor, item)
  end
  local is_scholar = spell and game.mean(rolls.die(actor, "wizard")) > game.mean("d6")
  if not action and item.tags.scroll and is_scholar and not learning.knows(actor, spell) then
    return actor:can("memorize", nil, item) and "memorize" or nil, nil, item
  end
  return action, target, with
end

---@type Tactic
return function(actor)
  if core.fighting() or game.careless() or not core.stride(actor) then
    return nil
  end
  for _, item in ipairs(actor.inventory) do
    local action, target, with = make_use_of(actor, item)
    if action then
      return action, target, with
    end
  end
end

-- Tactics for potions and spells.

local fighting = require("core.bots.fighting")
local spells = require("core.spells")
local turns = require("core.turns")
local walking = require("core.bots.walking")

local magic = {}

---@param creature Thing
---@return boolean
local function is_badly_hurt(creature)
  return creature.hp ~= nil and creature.hp * 3 <= creature.max_hp
end

---@type Tactic
function magic.drink(actor)
  if is_badly_hurt(actor) and turns.stride(actor) then
    for _, item in ipairs(actor.inventory) do
      if item.tags.healing and actor:can("use", nil, item) then
        return "use", nil, item
      end
    end
  end
end

---@param actor Thing
---@param foes Thing[]
---@return boolean
local function is_engaged(actor, foes)
  for _, foe in ipairs(foes) do
    if actor:touches(foe) then
      return true
    end
  end
  return false
end

---@alias Purpose fun(actor: Thing, foes: Thing[], source: Source, spell: table): string?, (Thing|Square)?, Source?

---@type Purpose
local function heal(actor, _, source, spell)
  for _, friend in ipairs(game.creatures(actor.side)) do
    if is_badly_hurt(friend) then
      local target = spell.aim == "ally" and friend or nil
      if actor:can("cast", target, source) then
        return "cast", target, source
      end
      local square, cost = actor:approach(friend)
      if square and cost > 0 and cost <= turns.stride(actor) then
        return walking.toward(actor, square)
      end
    end
  end
end

---@type Purpose
local function harm(actor, foes, source, spell)
  local foe = spell.aim == "foe" and fighting.weakest(actor, foes, "cast", source) or nil
  if foe or spell.aim ~= "foe" and actor:can("cast", nil, source) then
    return "cast", foe, source
  end
end

---A blessing is worth a turn only while there is nothing to hit, and only once.
---@type Purpose
local function boost(actor, foes, source, spell)
  if spell.aim ~= "ally" and not actor.stats[source.id] and not is_engaged(actor, foes) then
    if actor:can("cast", nil, source) then
      return "cast", nil, source
    end
  end
end

---Best spent on the toughest foe.
---@type Purpose
local function hinder(actor, foes, source, spell)
  if is_engaged(actor, foes) then
    return nil
  elseif spell.aim ~= "foe" then
    return boost(actor, foes, source, spell)
  end
  local toughest
  for _, foe in ipairs(foes) do
    if (not toughest or foe.hp > toughest.hp) and foe.hp and actor:can("cast", foe, source) then
      toughest = foe
    end
  end
  return toughest and "cast", toughest, source
end

local PURPOSES = { { "heal", heal }, { "harm", harm }, { "boost", boost }, { "hinder", hinder } }

---@type Tactic
function magic.cast(actor, foes)
  local stats = actor.stats
  if #foes == 0 or not (stats.spells or stats.reads) or not turns.stride(actor) then
    return nil
  end
  local sources = spells.sources(actor)
  for _, purpose in ipairs(PURPOSES) do
    for _, source in ipairs(sources) do
      local spell = spells.spell_of(source).stats
      if spell.purpose == purpose[1] then
        local action, target, with = purpose[2](actor, foes, source, spell)
        if action then
          return action, target, with
        end
      end
    end
  end
end

return magic

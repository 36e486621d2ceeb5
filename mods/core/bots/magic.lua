-- Tactics for potions and spells.

local shapes = require("core.shapes")
local spells = require("core.spells")
local style = require("core.bots.style")
local turns = require("core.turns")
local walking = require("core.bots.walking")

local magic = {}

---@param creature Thing
---@return boolean
local function is_badly_hurt(creature)
  return creature.hp ~= nil and creature.hp * 5 <= creature.max_hp * 2
end

---@type Tactic
function magic.drink(actor)
  if is_badly_hurt(actor) and turns.stride(actor) and not style.is_careless(actor) then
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

---The damage by which a bot judges whether a spell would get through to a resistant foe.
local SMALL_SPELL = 4

---The foe that a spell would do most good on: the most foes caught, and then the weakest.
---@param actor Thing
---@param foes Thing[]
---@param source Source
---@return Thing?
local function victim(actor, foes, source)
  local spell, best, most = spells.spell_of(source), nil, 0
  for _, foe in ipairs(foes) do
    local _, gain = shapes.catch(actor, foe, spell.stats.shape)
    if foe.hp and (gain > most or best and gain == most and foe.hp < best.hp) and actor:can("cast", foe, source) then
      local probe = { actor = actor, target = foe, with = spell, amount = SMALL_SPELL }
      if not foe.tags.resistant or game.preview_damage(probe) > 0 then
        best, most = foe, gain
      end
    end
  end
  return best
end

---@type Purpose
local function harm(actor, foes, source, spell)
  if spell.aim ~= "foe" then
    return actor:can("cast", nil, source) and "cast" or nil, nil, source
  end
  local foe = victim(actor, foes, source)
  if foe then
    return "cast", foe, source
  elseif not spell.touch and is_engaged(actor, foes) then
    return walking.to_vantage(actor, math.min(turns.stride(actor) or 0, 1), function()
      return victim(actor, foes, source)
    end)
  end
end

---Whom a blessing is for, if anyone is still without it: each use goes to the next sturdiest hero.
---@param actor Thing
---@param source Source
---@return boolean wanted
---@return Thing? target
local function to_bless(actor, source)
  local spell = spells.spell_of(source)
  local used = actor.stats[spell.id] or 0
  if spell.stats.aim ~= "ally" then
    return used == 0 and actor:could("cast", nil, source)
  end
  local party = game.creatures(actor.side)
  table.sort(party, function(a, b)
    return (a.max_hp or 0) > (b.max_hp or 0) or a.max_hp == b.max_hp and a.id < b.id
  end)
  local target = party[used + 1]
  return target ~= nil and actor:can("cast", target, source, true), target
end

---A blessing is worth a turn only while there is nothing to hit.
---@type Purpose
local function boost(actor, foes, source, _)
  local wanted, target = to_bless(actor, source)
  if wanted and not is_engaged(actor, foes) and actor:can("cast", target, source) then
    return "cast", target, source
  end
end

---A blessing that this creature could cast now, ahead of a fight.
---@param actor Thing
---@return Source?, Thing?
function magic.blessing(actor)
  for _, source in ipairs(spells.sources(actor)) do
    local spell = spells.spell_of(source)
    if source == spell and (spell.stats.purpose == "boost" or spell.stats.purpose == "prepare") then
      local wanted, target = to_bless(actor, source)
      if wanted then
        return source, target
      end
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
local ONLY_HARM = { { "harm", harm } }

---@type Tactic
function magic.cast(actor, foes)
  local stats = actor.stats
  if not (stats.spells or stats.reads) or not turns.stride(actor) then
    return nil
  end
  local sources = spells.sources(actor)
  for _, purpose in ipairs(style.is_careless(actor) and ONLY_HARM or PURPOSES) do
    local name, choose = purpose[1], purpose[2]
    for _, source in ipairs(sources) do
      local spell = (source.stats.spell or source).stats
      if spell.purpose == name and (#foes > 0 or name == "heal") then
        local action, target, with = choose(actor, foes, source, spell)
        if action then
          return action, target, with
        end
      end
    end
  end
end

return magic

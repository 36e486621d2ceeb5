-- Spell slots, which all of a caster's spells with a `slot_level` share.

local slots = {}

---@param level integer
---@return string
local function used(level)
  return "core:slots " .. level -- no text
end

---Whether a caster pays for a spell from its slots, and not from that spell's own uses.
---@param caster Thing
---@param spell Definition
---@return boolean
function slots.pay_for(caster, spell)
  return spell.stats.slot_level ~= nil and (spell.stats.slot_level == 0 or caster.stats.spell_slots ~= nil)
end

---@param caster Thing One with slots of this level.
---@param level integer
---@return integer
function slots.left(caster, level)
  return caster.stats.spell_slots[level] - (caster.stats[used(level)] or 0)
end

---The levels of the slots that could pay for a spell, from the lowest. A free spell has only 0.
---@param caster Thing
---@param spell Definition
---@return integer[]
function slots.open(caster, spell)
  local least, levels = spell.stats.slot_level, {}
  if least == 0 then
    return { 0 }
  end
  for level = least, #caster.stats.spell_slots do
    levels[#levels + 1] = slots.left(caster, level) > 0 and level or nil
  end
  return levels
end

---The level that a caster casts a spell at. If there is more than one, its player is asked.
---@param caster Thing
---@param spell Definition
---@return integer
function slots.choose(caster, spell)
  local levels, options = slots.open(caster, spell), {}
  if #levels == 1 then
    return levels[1]
  end
  for index, level in ipairs(levels) do
    local remark = game.text("%s left", slots.left(caster, level))
    options[index] = { id = level, label = game.text("Level %s", level), remark = remark }
  end
  return game.ask({
    actor = caster,
    title = spell.name,
    picture = spell,
    text = "With which slot?",
    options = options,
    bot = function()
      return levels[1]
    end,
  })
end

---@param caster Thing
---@param level integer
function slots.spend(caster, level)
  if level > 0 then
    caster:set(used(level), (caster.stats[used(level)] or 0) + 1)
  end
end

---Gives back one slot of a level, if any is spent.
---@param caster Thing
---@param level integer
function slots.give_back(caster, level)
  local spent = caster.stats[used(level)] or 0
  caster:set(used(level), spent > 1 and spent - 1 or nil)
end

---The levels of a caster's slots, if any of its spells is paid for from them.
---@param caster Thing
---@return integer
function slots.levels(caster)
  for _, known in ipairs(caster.stats.spell_slots and caster.stats.spells or {}) do
    if known.spell.stats.slot_level then
      return #caster.stats.spell_slots
    end
  end
  return 0
end

---@param caster Thing
function slots.restore(caster)
  for level = 1, slots.levels(caster) do
    caster:set(used(level), nil)
  end
end

return slots

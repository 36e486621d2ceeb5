-- The level that a spell is cast at, and the dice that a higher slot or a seasoned caster adds.

local levels = {}

local NONE = {}
local CANTRIPS_GROW_AT = { 5, 11, 17 }

rules.fields("spells", {
  more_dice = {
    type = "dice",
    help = "Added to its roll for each level that its slot is higher; for a cantrip, at caster levels 5, 11 and 17.",
  },
})

---@param caster Thing
---@param above integer?
local function keep(caster, above)
  local all = table.clone(storage.slots_above or NONE)
  all[caster.id] = above
  storage.slots_above = next(all) and all or nil
end

---@param cast Event
---@return boolean
local function is_raised(cast)
  return cast.slot_level ~= nil and cast.slot_level > cast.with.stats.slot_level
end

-- Core does not tell a spell's steps which slot paid. A reaction in the middle of a spell must not disturb this.
rules.on("cast", { id = "note-the-slot", stage = "before", priority = 1000 }, function(cast)
  if is_raised(cast) and not cast.tags.reaction then
    keep(cast.actor, cast.slot_level - cast.with.stats.slot_level)
  end
end)

rules.on("cast", { id = "forget-the-slot", priority = 1000 }, function(cast)
  if is_raised(cast) and not cast.tags.reaction then
    keep(cast.actor, nil)
  end
end)

---How many levels higher than it need be is the slot of the spell that a creature is casting just now.
---@param caster Thing
---@return integer
function levels.above(caster)
  return (storage.slots_above or NONE)[caster.id] or 0
end

---The level that a `cast` event's spell counts as.
---@param cast Event
---@return integer
function levels.of(cast)
  return cast.slot_level or cast.with.stats.slot_level or 0
end

---@param caster Thing
---@return integer
local function cantrip_steps(caster)
  local level, steps = (caster.stats.casting or NONE).level or caster.stats.level or 1, 0
  for _, least in ipairs(CANTRIPS_GROW_AT) do
    steps = steps + (level >= least and 1 or 0)
  end
  return steps
end

---`3d6` with twice `1d6` is `5d6`.
---@param dice Dice
---@param more Dice
---@param times integer
---@return Dice
function levels.add(dice, more, times)
  local count, die = tostring(dice):match("^(%d*)(d%d+)$")
  local extra, same = tostring(more):match("^(%d*)(d%d+)$")
  if times == 0 then
    return dice
  elseif die and die == same then
    return (tonumber(count) or 1) + times * (tonumber(extra) or 1) .. die
  end
  return dice .. string.rep("+" .. more, times)
end

---Some dice of the spell that is being cast, with its `more_dice`, and why if they have grown.
---@param dice Dice
---@param caster Thing
---@param spell Thing|Definition
---@return Dice, string?
function levels.grown(dice, caster, spell)
  local more, is_cantrip = spell.stats.more_dice, spell.stats.slot_level == 0
  local times = more and (is_cantrip and cantrip_steps(caster) or levels.above(caster)) or 0
  if times == 0 then
    return dice
  end
  return levels.add(dice, more, times), is_cantrip and "Caster's level" or "Higher slot"
end

rules.on("damage", { id = "more-dice", tag = "spell", actor = "creature", priority = -100 }, function(hit)
  if hit.with and hit.with.stats.more_dice then
    local dice, why = levels.grown(hit.dice or 0, hit.actor, hit.with)
    if why then
      hit.dice = dice
      hit:note(why)
    end
  end
end)

return levels

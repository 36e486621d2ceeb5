-- Which of a creature's items count, and who in the party has most use for one.

local gear = {}

---The stat of an item that its bearer's player has picked for its slot.
gear.PICKED = "core:picked"

---@param thing { tags: Tags }
---@param tags string[]?
---@return boolean
function gear.has_any(thing, tags)
  if not tags then
    return false
  end
  for _, tag in ipairs(tags) do
    if thing.tags[tag] then
      return true
    end
  end
  return false
end

---What a thing carries and could part with. An item with the tag `innate` is part of it, as a claw is.
---@param holder Thing
---@return Thing[]
function gear.loose(holder)
  local loose = {}
  for _, item in ipairs(holder.inventory) do
    loose[#loose + 1] = not item.tags.innate and item or nil
  end
  return loose
end

---What a report should be given for it. The party never knows what a monster carries, but it can see a claw.
---@param item Thing|Definition
---@return Thing|Definition|string
function gear.as_told(item)
  return item.tags.innate and item.name or item
end

---Whether an item does anything for this creature.
---@param holder Thing
---@param item Thing|Definition
---@return boolean
function gear.fits(holder, item)
  local stats = item.stats
  if stats.spell then
    return gear.has_any(stats.spell, holder.stats.reads)
  end
  return (not stats.only_for or gear.has_any(holder, stats.only_for)) and not gear.has_any(holder, stats.not_for)
end

---What counts in a slot: the item that its player has picked, or else the best; of equals, the one that it already uses.
---@param holder Thing
---@param slot string
---@return Thing?
local function best_in(holder, slot)
  local best, highest = nil, -math.huge
  for _, item in ipairs(holder.inventory) do
    local grade = item.stats[gear.PICKED] and math.huge or item.stats.grade + (item.stats.equipped and 0.5 or 0)
    if item.stats.slot == slot and not item.stats.refused and gear.fits(holder, item) and grade > highest then
      best, highest = item, grade
    end
  end
  return best
end

---Brings `equipped` into line with what a creature now carries.
---@param holder Thing
function gear.sort_out(holder)
  for _, item in ipairs(holder.inventory) do
    local slot = item.stats.slot
    local counts
    if slot then
      counts = best_in(holder, slot) == item
    else
      counts = gear.fits(holder, item)
    end
    item:set("equipped", counts and not item.stats.refused)
  end
end

---Whether a creature would be better off with an item that it does not have.
---@param hero Thing
---@param item Thing|Definition
---@return boolean
function gear.improves(hero, item)
  local slot = item.stats.slot
  for _, own in ipairs(hero.inventory) do
    if not item.stats.spell and (own.is == item.is or slot and own.stats.slot == slot) then
      if own.stats.grade >= item.stats.grade then
        return false
      end
    end
  end
  return gear.fits(hero, item)
end

---@param hero Thing
---@param item Thing
---@return boolean
local function is_spare(hero, item)
  for _, other in ipairs(item.tags.healing and hero.inventory or {}) do
    if other ~= item and other.is == item.is then
      return true
    end
  end
  return not (item.stats.equipped and gear.fits(hero, item)) and not item.stats.refused
end

---Something that a hero has no use for, and the sturdiest friend who has.
---@param hero Thing
---@return Thing?, Thing?
function gear.handover(hero)
  for _, item in ipairs(hero.inventory) do
    local taker
    for _, friend in ipairs(is_spare(hero, item) and hero:allies() or {}) do
      if friend.tags.hero and gear.improves(friend, item) and (not taker or friend.max_hp > taker.max_hp) then
        taker = friend
      end
    end
    if taker then
      return item, taker
    end
  end
end

-- What a creature starts with is sorted out as what it finds would be.
rules.on("spawn", { id = "starting-gear", target = "creature" }, function(spawn)
  for _, item in ipairs(spawn.target.inventory) do
    if item.stats.slot or item.stats.only_for or item.stats.not_for then
      gear.sort_out(spawn.target)
      return
    end
  end
end)

return gear

-- A creature carries an `innate` item for each of its `attacks` and `specials`, so that core's actions can take them.

local space = require("fifth-edition.rules.space")
local types = require("fifth-edition.rules.damage-types")
local words = require("fifth-edition.rules.words")

local innate = {}

local NONE = {}

rules.fields("items", {
  entry = { type = "any", help = "For an innate item, its key in its bearer's stat block." },
  shape = { type = "any", help = "For an innate item, whom it catches." },
  run = { type = "steps", help = "For an innate item, what core's action `power` does with it." },
})

---The part of its bearer's stat block that an innate item stands for.
---@param item Thing|Definition
---@return table
function innate.entry(item)
  local holder = item.tags.innate and item.holder
  local entries = holder and holder.stats[item.tags.special and "specials" or "attacks"]
  return entries and entries[item.stats.entry] or NONE
end

---@param creature Thing
---@param key string
---@return Thing?
function innate.item(creature, key)
  for _, item in ipairs(creature.inventory) do
    if item.stats.entry == key then
      return item
    end
  end
end

---@param creature Thing
---@param key string
---@param entry table
---@param placement table
local function give(creature, key, entry, placement)
  local id, tags = creature.id .. "-" .. key, placement.tags
  placement.id = not game.thing(id) and id or nil
  placement.name, placement.entry = entry.name or words.title(key), key
  tags[#tags + 1] = (entry.recharge or entry.uses or entry.shares) and "limited" or nil
  table.move(entry.tags or NONE, 1, #(entry.tags or NONE), #tags + 1, tags)
  game.spawn(placement, creature)
end

---@param attack table
---@return table
local function as_weapon(attack)
  local weapon, range, main = { is = "innate-attack", tags = {} }, attack.range, types.parts(attack.damage)[1]
  if attack.reach or not range then
    table.insert(weapon.tags, "melee-weapon")
    weapon.melee_reach = (attack.reach or 0) >= 10 and space.squares(attack.reach) or nil
  end
  if range and range[1] then
    table.insert(weapon.tags, "ranged-weapon")
    weapon.normal_range = math.max(space.squares(range[1]), 1)
    weapon.range = math.max(space.squares(range[2] or range[1]), 1)
  end
  weapon.damage = main and main.dice or 0
  table.insert(weapon.tags, main and main.type or "harmless")
  return weapon
end

---Core's shape for a special's `area`.
---@param special table
---@return table?
local function shape_of(special)
  local area = next(special.area or NONE)
  local forms = { cone = "wedge", cube = not special.range and "wave" or nil }
  return area
    and { form = forms[area] or area, length = space.squares(special.area[area]), foes_only = special.foes_only }
end

---@param special table
---@return table
local function as_power(special)
  local power = { is = special.on_self and "innate-knack" or "innate-power", shape = shape_of(special), tags = {} }
  if special.takes and special.takes ~= "action" then
    table.insert(power.tags, special.takes)
  end
  return power
end

---@param creature Thing
function innate.equip(creature)
  local stats = creature.stats
  for key, attack in pairs(stats.attacks or NONE) do
    give(creature, key, attack, as_weapon(attack))
  end
  for key, special in pairs(stats.specials or NONE) do
    give(creature, key, special, as_power(special))
  end
end

return innate

-- Rolled initiative: each hero for itself, and all the monsters once, with their best modifier.

local core = require("core")

---A place in the order. Its fraction settles ties: the higher modifier first, and then the heroes.
---@param roller Thing
---@param label string
---@return number
local function roll(roller, label)
  local bonus = roller.stats.initiative_bonus
  local check = game.check({
    actor = roller,
    tags = { "initiative" },
    dice = "d20",
    label = label,
    modify = function(own)
      own:add_stat(roller, "initiative_bonus", "Initiative")
    end,
  })
  return (check.total or 0) + (bonus + 50) / 128 + (roller.side == "heroes" and 1 / 256 or 0)
end

---@param monster Thing
---@param other Thing
---@return boolean
local function rolls_instead_of(monster, other)
  -- A hidden monster's modifier would give it away.
  if monster.hidden ~= other.hidden then
    return other.hidden
  end
  return monster.stats.initiative_bonus > other.stats.initiative_bonus
end

rules.on("fight", { id = "roll-initiative", stage = "start" }, function()
  local quickest
  for _, hero in ipairs(core.party()) do
    hero:set("initiative", roll(hero, "Initiative"))
  end
  for _, monster in ipairs(core.opponents()) do
    if not quickest or rolls_instead_of(monster, quickest) then
      quickest = monster
    end
  end
  -- Those who come to the fight later share the roll.
  storage.monsters_initiative = quickest and roll(quickest, "Initiative for all the monsters") or 0
  for _, creature in ipairs(game.things("creature")) do
    if creature.side ~= "heroes" then
      creature:set("initiative", storage.monsters_initiative)
    end
  end
  if game.current() then
    core.restart_round()
  end
end)

rules.on("spawn", { id = "latecomers", target = "creature" }, function(spawn)
  if core.fighting() and spawn.target.side ~= "heroes" then
    spawn.target:set("initiative", storage.monsters_initiative)
  end
end)

local function back_to_marching_order()
  for _, creature in ipairs(game.things("creature")) do
    creature:set("initiative", nil)
  end
end

rules.on("fight", { id = "forget-initiative" }, back_to_marching_order)
rules.on("dungeon", { id = "fresh-initiative", stage = "start", priority = -100 }, back_to_marching_order)

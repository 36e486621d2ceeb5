-- As a creature comes into play, its stat block is turned into the squares, tags and items that rules go by.

local innate = require("fifth-edition.rules.innate")
local space = require("fifth-edition.rules.space")
local types = require("fifth-edition.rules.damage-types")

local NONE = {}

---There is no height, so a flier always flies. One that cannot walk at all gets about as best it can.
---@param creature Thing
---@param speeds table<string, integer>
local function set_speed(creature, speeds)
  local feet = math.max(speeds.walk or 0, speeds.fly or 0)
  if feet == 0 then
    feet = math.max(speeds.swim or 0, speeds.climb or 0, speeds.burrow or 0)
  end
  if space.squares(feet) ~= creature:base("speed") then
    creature:set("speed", space.squares(feet))
  end
  if (speeds.fly or 0) > 0 then
    creature:set("flies", true)
  end
  if speeds.swim and not creature.stats.terrain_costs then
    creature:set("terrain_costs", { water = 1 })
  end
end

---@param creature Thing
---@param senses table<string, integer>
local function set_senses(creature, senses)
  for sense, feet in pairs(senses) do
    creature:set(sense, space.squares(feet))
  end
  if (senses.truesight or 0) > (senses.darkvision or 0) then
    creature:set("darkvision", space.squares(senses.truesight))
  end
end

---@param thing Thing
local function tag_defences(thing)
  for field, prefix in pairs(types.PREFIXES) do
    for _, word in ipairs(thing.stats[field] or NONE) do
      thing:tag(prefix .. word)
    end
  end
  for _, condition in ipairs(thing.stats.condition_immunities or NONE) do
    thing:tag("immune-to-" .. condition)
  end
end

rules.on("spawn", { id = "stat-block", target = "creature", priority = -50 }, function(spawn)
  local creature = spawn.target
  local stats = creature.stats
  if stats.speeds then
    set_speed(creature, stats.speeds)
  end
  set_senses(creature, stats.senses or NONE)
  tag_defences(creature)
  if creature.size > 1 and stats.squeezes == nil then
    creature:set("squeezes", true)
  end
  innate.equip(creature)
end)

rules.on("spawn", { id = "sturdy-objects", target = "counter" }, function(spawn)
  tag_defences(spawn.target)
end)

-- What anyone can tell by looking at a creature: its speed, its attacks, and where it could strike.

local attacks = require("core.attacks")

local studying = {}

---The range of a weapon that hits anything in sight.
local ANY_RANGE = 200

---@alias Arm { weapon: Weapon, ranged: boolean }

---A creature's attacks that are plain to see. Outside the party that leaves out whatever it merely carries.
---@param creature Thing
---@return Arm[]
function studying.arms(creature)
  local arms = {}
  for _, sort in ipairs({ "melee-weapon", "ranged-weapon" }) do
    for _, weapon in ipairs(attacks.weapons(creature, sort)) do
      local is_own = weapon.tags.innate or table.find(creature.stats.weapons or {}, weapon)
      if (is_own or creature.side == "heroes") and not weapon.tags.spell then
        table.insert(arms, { weapon = weapon, ranged = sort == "ranged-weapon" })
      end
    end
  end
  return arms
end

---Describes each of those attacks once.
---@param creature Thing
---@param figures fun(creature: Thing, weapon: Weapon, ranged: boolean): Words
function studying.describe_attacks(creature, figures)
  local shown = {}
  for _, arm in ipairs(studying.arms(creature)) do
    local name, line = arm.weapon.name, figures(creature, arm.weapon, arm.ranged)
    local key = name .. tostring(line)
    if not shown[key] then
      shown[key] = true
      game.describe("Attacks", name, line)
    end
  end
end

---How far it can walk in a fresh turn and still strike, and how far it then reaches and shoots.
---@param creature Thing
---@return integer stride
---@return integer reach
---@return integer range
function studying.threat(creature)
  local stats, reach, range = creature.stats, 0, 0
  for _, arm in ipairs(studying.arms(creature)) do
    if arm.ranged then
      range = math.max(range, arm.weapon.stats.range or ANY_RANGE)
    else
      reach = math.max(reach, arm.weapon.stats.melee_reach or stats.melee_reach or 1)
    end
  end
  local moves = math.min(stats.turn_parts - 1, stats.moves or stats.turn_parts)
  return moves * math.max(stats.speed, 0), reach, range
end

---Core knows no dice, so it can say only what sort of attack it is.
---@param ranged boolean
---@return string
local function sort_of(_, _, ranged)
  return ranged and "Ranged" or "Melee"
end

rules.on("status", { id = "study-speed", stage = "study", actor = "creature", priority = -50 }, function(study)
  local speed = math.max(study.actor.stats.speed, 0)
  game.describe("Figures", "Speed", game.text("%s {square|squares}", speed))
end)

rules.on("status", { id = "study-attacks", stage = "study", actor = "creature", priority = -30 }, function(study)
  studying.describe_attacks(study.actor, sort_of)
end)

rules.on("status", { id = "study-threat", stage = "study", actor = "creature" }, function(study)
  if study.actor.standing and study.actor.side ~= "neutral" and not study.actor.tags["loses-turn"] then
    game.threaten(studying.threat(study.actor))
  end
end)

return studying

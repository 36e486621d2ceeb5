-- What the lesser spells and their effects do to rolls. Each goes by a tag, so only those under one pay for it.

local advantage = require("fifth-edition.rules.advantage")
local armour = require("fifth-edition.rules.armour")
local limits = require("fifth-edition.magic.limits")
local senses = require("fifth-edition.rules.senses")

local ATTACK = { "d20", "attack" }

for _, roll in ipairs({ "attack", "save" }) do
  rules.on("check", { id = "blessed-" .. roll, tag = { "d20", roll }, actor = "blessed" }, function(check)
    check:add("d4", "Bless")
  end)
  rules.on("check", { id = "baned-" .. roll, tag = { "d20", roll }, actor = "baned" }, function(check)
    check:add("-d4", "Bane")
  end)
end

rules.on("check", { id = "guided", tag = ATTACK, target = "glimmering" }, function(check)
  check:tag("advantage")
  check:note("Advantage: Guiding Bolt", { spend = game.def("glimmering") })
end)

rules.on("check", { id = "outlined", tag = ATTACK, actor = "creature", target = "outlined" }, function(check)
  if senses.sees(check.actor, check.target) then
    advantage.give(check, "Faerie Fire")
  end
end)

rules.on("check", { id = "blurred", tag = ATTACK, actor = "creature", target = "blurred" }, function(check)
  local stats = check.actor.stats
  if game.distance(check.actor, check.target) > math.max(stats.blindsight or -1, stats.truesight or -1) then
    advantage.impose(check, "Blur")
  end
end)

rules.on("check", { id = "daunted", tag = ATTACK, actor = "daunted" }, function(check)
  local effect = check.actor:effect("daunted")
  if effect and effect.source == check.target then
    advantage.impose(check, "Chill Touch")
  end
end)

rules.on(
  "check",
  { id = "conducted", tag = { "d20", "attack", "seeks-metal" }, target = "metal-armour" },
  function(check)
    advantage.give(check, "Metal armour")
  end
)

rules.on("check", { id = "shattered", tag = { "d20", "save", "shatters" }, actor = "inorganic" }, function(save)
  advantage.impose(save, "Inorganic")
end)

rules.on("attack", { id = "an-attack-unveils", actor = "veiled" }, function(attack)
  attack.actor:remove_effect("veiled")
end)

rules.on("cast", { id = "a-spell-unveils", actor = "veiled", priority = -10 }, function(cast)
  if cast.with.id ~= "fifth-edition:invisibility" then
    cast.actor:remove_effect("veiled")
  end
end)

---@param creature Thing
---@return boolean
local function lacks_armour(creature)
  return not (armour.suit(creature) or creature.tags["metal-armour"] or creature.tags["mage-armored"])
end

limits.refuse("unarmoured-only", function(caster, target)
  if target then
    return not lacks_armour(target) and game.text("%s is in armour", target)
  end
  for _, other in ipairs(caster:neighbours()) do
    if other.side == caster.side and lacks_armour(other) then
      return nil
    end
  end
  return not lacks_armour(caster) and "Nobody within reach is without armour"
end)

rules.on("equip", { id = "armour-ends-mage-armor", actor = "mage-armored" }, function(equip)
  if equip.with.stats.slot == "armour" then
    equip.actor:remove_effect("mage-armored")
  end
end)

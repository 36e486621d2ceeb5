-- The `power` action: a breath, a scream, a bolt. Unlike a spell it needs no casting, and no rest to come back.

local at_once = require("core.at-once")
local gear = require("core.gear")
local remarks = require("core.remarks")
local resisting = require("core.resisting")
local shapes = require("core.shapes")
local sides = require("core.sides")

local powers = {}

---The powers that a creature has uses of. Its uses so far are its stat under the power's id.
---@param actor Thing
---@return Definition[]
function powers.ready(actor)
  local ready = {}
  for _, power in ipairs(actor.stats.powers or {}) do
    if (actor.stats[power.id] or 0) < (power.stats.uses or math.huge) then
      ready[#ready + 1] = power
    end
  end
  return ready
end

rules.action("power", {
  label = "Power",
  help = "Use a special attack.",
  icon = "lightning-bolt",
  order = 21,
  learn = "once",
  tags = { "main", "spends" },
  target = "thing",
  reach = "sight",
  unavailable = "No foe is in sight",
  with = powers.ready,
  remark = remarks.uses_left,

  refuse = function(deed)
    local actor, target = deed.actor, deed.target
    if not (target.standing and target.hp) or target.side == actor.side then
      return true
    end
    return not shapes.catch(actor, target, deed.with.stats.shape) and "It cannot be aimed there"
  end,

  preview = function(deed)
    return nil, shapes.bystanders(deed.actor, deed.target, deed.with.stats.shape)
  end,

  run = function(deed)
    local actor, target, power = deed.actor, deed.target, deed.with
    actor:reveal()
    game.report("power", "%s uses: %3", actor, target, gear.as_told(power))
    if power.stats.uses then
      actor:set(power.id, (actor.stats[power.id] or 0) + 1)
    end
    sides.provoke(actor, target)
    local caught = shapes.catch(actor, target, power.stats.shape) or {}
    caught = power.tags.magic and resisting.affected(caught, power, actor) or caught
    at_once.run(function()
      game.run(power.stats.run, { actor = actor, target = target, targets = caught, self = power })
    end)
  end,
})

---@param span "fight"|"dungeon"
local function renew(span)
  for _, creature in ipairs(game.things("creature")) do
    for _, power in ipairs(creature.stats.powers or {}) do
      if span == "dungeon" or power.stats.per == "fight" then
        creature:set(power.id, nil)
      end
    end
  end
end

rules.on("fight", { id = "powers-return" }, function()
  renew("fight")
end)

-- Heroes and their companions bring their spent uses along from a campaign's last dungeon.
rules.on("dungeon", { id = "fresh-powers", stage = "start", priority = -100 }, function()
  renew("dungeon")
end)

return powers

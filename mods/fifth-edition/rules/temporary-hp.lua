-- Temporary hit points. They are an effect, whose `data` is how many are left.

local core = require("core")

local temporary_hp = {}

---@param creature Thing
---@return integer
function temporary_hp.of(creature)
  local effect = creature:effect("temporary-hp")
  return effect and effect.data or 0
end

---@param creature Thing
---@param points integer
local function set(creature, points)
  if points > 0 then
    creature:apply("temporary-hp", { data = points, lasts = "campaign" })
  else
    creature:remove_effect("temporary-hp")
  end
end

---They never add up: a creature keeps what it has, or takes the new ones if those are more.
---@param creature Thing
---@param points integer
function temporary_hp.give(creature, points)
  if points > temporary_hp.of(creature) and not creature.tags.swarm then
    game.report("heal", "%s gains %3 temporary hit {point|points}", creature, nil, points)
    set(creature, points)
  end
end

rules.step("temporary-hp", {
  help = "Give temporary hit points.",
  wording = "Give {who|the target} {amount} temporary hit points",
  value = {
    type = "record",
    short = "amount",
    fields = { amount = { type = "dice", required = true }, who = core.WHO },
  },
  run = function(gift, about)
    for _, creature in ipairs(core.who(gift.who, about)) do
      temporary_hp.give(creature, (game.roll(gift.amount)))
    end
  end,
})

-- The hit's `absorbed` keeps what they took, which still counts as damage taken.
rules.on("damage", { id = "temporary-hp", stage = "absorb", target = "temporary-hp" }, function(hit)
  local points = temporary_hp.of(hit.target)
  hit.absorbed = math.min(points, hit.total)
  if hit.absorbed > 0 then
    hit:add(-hit.absorbed, "Temporary hit points")
    set(hit.target, points - hit.absorbed)
  end
end)

rules.on("rest", { id = "temporary-hp-fade", actor = "temporary-hp" }, function(rest)
  set(rest.actor, 0)
end)

rules.on("status", { id = "temporary-hp-left", actor = "temporary-hp" }, function(status)
  status:note(game.text("+%s hit points", temporary_hp.of(status.actor)))
end)

return temporary_hp

-- What keeps a grapple going, and dragging its victim along.

local conditions = require("fifth-edition.rules.conditions")
local durations = require("fifth-edition.rules.durations")
local movement = require("fifth-edition.rules.movement")
local space = require("fifth-edition.rules.space")
local weapons = require("fifth-edition.rules.weapons")

local holds = {}

---@param grappler Thing
---@return Thing[]
function holds.victims(grappler)
  local victims = {}
  for _, victim in ipairs(game.things("grappled")) do
    victims[#victims + 1] = conditions.source(victim, "grappled") == grappler and victim or nil
  end
  return victims
end

---Ends a grapple or a web, and whatever else came with it.
---@param victim Thing
---@param bond Effect
function holds.free(victim, bond)
  local dc = durations.terms(bond).escape
  for _, effect in ipairs(victim:effects()) do
    if effect.def == bond.def or dc and effect.source == bond.source and durations.terms(effect).escape == dc then
      victim:remove_effect(effect.def)
    end
  end
end

---@param grappler Thing
---@param victim Thing
---@return boolean
local function is_in_reach(grappler, victim)
  return game.distance(grappler, victim) <= math.max(weapons.longest_reach(grappler), 1)
end

---Ends each grapple that can no longer be kept up.
local function review()
  for _, victim in ipairs(game.things("grappled")) do
    local bond = conditions.find(victim, "grappled")
    local grappler = bond and bond.source
    if bond and grappler then
      local can_hold = grappler.standing and not grappler.tags.incapacitated
      if not (can_hold and victim.standing and is_in_reach(grappler, victim)) then
        holds.free(victim, bond)
      end
    end
  end
end

for _, tag in ipairs({ "grappled", "grappling" }) do
  rules.on("defeat", { id = tag .. "-falls", target = tag }, review)
end
rules.on("effect", { id = "grip-fails", target = { "grappling", "incapacitated" } }, review)
rules.on("step", { id = "torn-apart", tag = "forced" }, review)
rules.on("turn", { id = "grip-is-gone", stage = "before", actor = "grappled", priority = -50 }, review)

rules.on("effect", { id = "take-hold", target = "grappled", actor = "creature" }, function(effect)
  if effect.with.stats.condition == "grappled" then
    effect.actor:apply("grappling", { lasts = "fight" })
  end
end)

rules.on("effect", { id = "hands-free", stage = "end", actor = "grappling" }, function(effect)
  if #holds.victims(effect.actor) == 0 then
    effect.actor:remove_effect("grappling")
  end
end)

movement.charge("grappling", "Too far to drag someone", function(actor, _, cost)
  for _, victim in ipairs(holds.victims(actor)) do
    if space.size(victim) > space.size(actor) - 2 then
      return cost
    end
  end
  return 0
end)

rules.on("step", { id = "drag", actor = "grappling", priority = 10 }, function(step)
  for _, victim in ipairs(step.from and holds.victims(step.actor) or {}) do
    if not is_in_reach(step.actor, victim) then
      victim:put(step.from)
    end
  end
end)

return holds

-- Flanking: two on opposite sides of a foe each strike at +2.

local core = require("core")

local flanking = {}

---The square on the far side of a target from this one.
---@param target Thing
---@param square Square
---@return Square
local function opposite(target, square)
  local last = target.size - 1
  local mirrored = target.at + target.at - square
  return last == 0 and mirrored or mirrored + game.square(last, last)
end

---@param target Thing
---@return boolean
local function can_be_flanked(target)
  return target.tags.creature and not target.tags.unflankable
end

---The ally who stands on the far side of the target, if one does. One that is hidden distracts nobody.
---@param actor Thing
---@param target Thing
---@return Thing?
function flanking.partner(actor, target)
  local last = can_be_flanked(target) and actor.size - 1 or -1
  for y = 0, last do
    for x = 0, last do
      local ally = game.creature_at(opposite(target, last == 0 and actor.at or actor.at + game.square(x, y)))
      if ally and ally ~= actor and ally.side == actor.side and ally:touches(target) and target:knows(ally) then
        return ally
      end
    end
  end
end

rules.on("check", { id = "flanking", tag = { "attack", "melee" }, actor = "creature" }, function(check)
  local ally = flanking.partner(check.actor, check.target)
  if ally then
    check:add(2, "Flanking, with " .. ally.name)
  end
end)

---As `touches`, without asking the engine about those who are plainly too far apart.
---@param one Thing
---@param other Thing
---@return boolean
local function is_beside(one, other)
  local apart, span = one.at - other.at, math.max(one.size, other.size)
  return math.abs(apart.x) <= span and math.abs(apart.y) <= span and one:touches(other)
end

---@param actor Thing
---@param foe Thing
---@param stride integer
---@return string?, Square?
local function flank(actor, foe, stride)
  for _, ally in ipairs(can_be_flanked(foe) and foe:neighbours() or {}) do
    if ally.side == actor.side and ally ~= actor and foe:knows(ally) then
      local square = opposite(foe, ally.at)
      if not game.corner_between(square, foe) and core.walk_safely(actor, square, stride) then
        return "move", square
      end
    end
  end
end

rules.define("tactics", "flank", {
  description = "Gets round to the far side of a foe that a friend is fighting, and strikes from there.",
  choose = function(actor, foes)
    local stride = #foes > 0 and core.stride(actor)
    if not stride then
      return nil
    end
    local wanted, properly = core.worth_striking(actor, foes, "attack")
    if not properly then
      return nil
    end
    for _, foe in ipairs(wanted) do
      if is_beside(actor, foe) and flanking.partner(actor, foe) then
        return core.best_blow(actor, { foe }, "attack")
      end
    end
    for _, foe in ipairs(wanted) do
      local action, square = flank(actor, foe, stride)
      if action then
        return action, square
      end
    end
  end,
})

return flanking

-- Flanking: two on opposite sides of a foe each strike at +2.

local flanking = {}

---The square on the far side of a target from this one.
---@param target Thing
---@param square Square
---@return Square
local function opposite(target, square)
  local last = target.size - 1
  return last == 0 and game.beyond(square, target) or target.at + target.at - square + game.square(last, last)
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
  local last = actor.at and target.at and can_be_flanked(target) and actor.size - 1 or -1
  for y = 0, last do
    for x = 0, last do
      local ally = game.creature_at(opposite(target, last == 0 and actor.at or actor.at + game.square(x, y)))
      if ally and ally ~= actor and ally.side == actor.side and ally:touches(target) and target:knows(ally) then
        return actor:touches(target) and ally or nil
      end
    end
  end
end

rules.on("check", { id = "flanking", tag = { "attack", "melee" }, actor = "creature" }, function(check)
  local ally = flanking.partner(check.actor, check.target)
  if ally then
    check:add(2, game.text("Flanking, with %s", ally))
  end
end)

rules.define("tactics", "flank", {
  description = "Gets round to the far side of a foe that a friend is fighting, and strikes from there.",
  choose = function(actor, foes)
    local engaged = {}
    for _, foe in ipairs(foes) do
      for _, other in ipairs(foe:neighbours()) do
        if other.side == actor.side and other ~= actor then
          table.insert(engaged, foe)
          break
        end
      end
    end
    return actor:think({ actions = "attack", targets = engaged, walk = "to-act" })
  end,
})

return flanking

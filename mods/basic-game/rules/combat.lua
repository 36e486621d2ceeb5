-- Flanking, sneak attacks, and what changes a hit's damage.

local core = require("core")

---The ally who stands on the far side of the target, if one does.
---@param actor Thing
---@param target Thing
---@return Thing?
local function flanking_with(actor, target)
  if not target.tags.creature then
    return nil
  end
  -- Mirror the attacker's square through the middle of the target.
  local far_corner = target.at + game.square(target.size - 1, target.size - 1)
  local ally = game.creature_at(target.at + far_corner - actor.at)
  if ally and ally ~= actor and ally.side == actor.side and ally:touches(target) then
    return ally
  end
end

rules.on("check", { id = "flanking", tag = { "attack", "melee" }, actor = "creature" }, function(check)
  local ally = flanking_with(check.actor, check.target)
  if ally then
    check:add(2, "Flanking, with " .. ally.name)
  end
end)

rules.on("damage", { id = "weapon-damage", tag = "attack", actor = "creature" }, function(hit)
  local actor, target, weapon = hit.actor, hit.target, hit.with
  local stats = actor.stats
  if stats.damage_bonus ~= 0 then
    hit:add_stat(actor, "damage_bonus", "Bonus")
  end
  if weapon and weapon.stats.least_damage then
    hit:at_least(weapon.stats.least_damage, weapon.name)
  end
  if stats.sneak_attack and target.tags.creature then
    if core.caught_unready(target) or hit.tags.melee and flanking_with(actor, target) then
      hit:add(stats.sneak_attack, "Sneak attack")
    end
  end
end)

rules.on("damage", { id = "damage-reduction", stage = "reduce" }, function(hit)
  local reduction = hit.target.stats.reduction
  if not reduction then
    return
  end
  local applies = reduction.of == nil
  for _, tag in ipairs(reduction.of or {}) do
    applies = applies or hit.tags[tag]
  end
  if applies then
    hit:add(-reduction.amount, reduction.label)
  end
end)

-- The chance that hostile magic fails to take hold. Core gives nobody one; packs do, through the hook `resist`.

local resisting = {}

---Whether a rule turns this magic away from a target. A friend's is never resisted.
---@param target Thing
---@param magic Thing|Definition|nil
---@param caster Thing?
---@return boolean
function resisting.resists(target, magic, caster)
  if caster and caster.side == target.side then
    return false
  end
  return not game.event("resist", { actor = caster, target = target, with = magic }):run()
end

---Those of the targets that the magic does take hold of.
---@param targets Thing[]
---@param magic Definition
---@param caster Thing
---@return Thing[]
function resisting.affected(targets, magic, caster)
  local affected = {}
  for _, target in ipairs(targets) do
    if not resisting.resists(target, magic, caster) then
      affected[#affected + 1] = target
    end
  end
  return affected
end

return resisting

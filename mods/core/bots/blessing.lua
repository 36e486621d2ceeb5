-- The spells that a party casts on itself before it opens a door.

local spells = require("core.spells")

---Whom a blessing is for, if anyone is still without it: each use goes to the next sturdiest hero.
---@param actor Thing
---@param source Source
---@return boolean wanted
---@return Thing? target
local function to_bless(actor, source)
  local spell = spells.spell_of(source)
  local used = actor.stats[spell.id] or 0
  if spell.stats.aim ~= "ally" then
    return used == 0 and actor:could("cast", nil, source)
  end
  local party = game.creatures(actor.side)
  table.sort(party, function(a, b)
    return (a.max_hp or 0) > (b.max_hp or 0) or a.max_hp == b.max_hp and a.id < b.id
  end)
  local target = party[used + 1]
  return target ~= nil and actor:can("cast", target, source, true), target
end

---A blessing that this creature could cast now, ahead of a fight.
---@param actor Thing
---@return Source?, Thing?
return function(actor)
  for _, source in ipairs(spells.sources(actor)) do
    local spell = spells.spell_of(source)
    if source == spell and (spell.stats.purpose == "boost" or spell.stats.purpose == "prepare") then
      local wanted, target = to_bless(actor, source)
      if wanted then
        return source, target
      end
    end
  end
end

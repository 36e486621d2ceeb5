-- Spells, which bots learn once and not at each casting. The book casts a hero's one spell whenever it does any good.

local core = require("core")
local trick = require("trick")

-- Every third casting deals 16.
rules.on("cast", { tag = "hexing" }, function(cast)
  trick.hurt(cast.target, trick.count(cast.target) % 3 == 0 and 16 or 0)
end)

rules.on("damage", { stage = "reduce", target = "ghost" }, function(hit)
  if hit.tags.melee and not hit.actor.tags.blessed then
    hit:immune("Bodiless")
  end
end)

rules.on("damage", { target = "doomed" }, function(hit)
  hit:add(hit.target:effect("doomed").source == hit.actor and 5 or 0, "Doom")
end)

trick.advise(function(actor, foes)
  local spell = core.spell_sources(actor)[1]
  if not spell then
    return
  elseif spell.stats.aim == "self" then
    return actor:can("cast", nil, spell) and "cast" or nil, nil, spell
  end
  local target = spell.stats.aim == "ally" and actor:allies()[1] or foes[1]
  if target and #target:effects() == 0 and actor:can("cast", target, spell) then
    return "cast", target, spell
  end
end)

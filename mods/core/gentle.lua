-- The `gentle` setting. It goes by health alone, so it suits any rule set.

if not settings.gentle then
  return
end

local fight = require("core.fight")

rules.on("damage", { id = "gentle-blows", stage = "reduce", target = "creature", priority = 100 }, function(hit)
  if fight.is_hero(hit.target) then
    hit:multiply(0.5, "Gentle game")
  end
end)

rules.on("fight", { id = "gentle-recovery", priority = 100 }, function()
  for _, member in ipairs(fight.party()) do
    if member.hp and member.hp < member.max_hp then
      member:set_hp(member.max_hp)
      game.report("heal", "%s feels much better", member)
    end
  end
end)

-- Aid: more hit points, and a higher maximum. The effect's `data` is by how much.

local core = require("core")
local levels = require("fifth-edition.magic.levels")

rules.step("bolster", {
  help = "Raise hit points and their maximum by so much until a long rest, and as much again for each level of a higher slot.",
  wording = "Raise each target's hit points and their maximum by {value} until a long rest, and as much again for each higher slot level",
  value = "whole",
  run = function(points, about)
    local total = points * (1 + levels.above(assert(about.actor, "`bolster` needs a caster")))
    for _, target in ipairs(core.who(nil, about)) do
      local earlier, hp = target:effect("aided"), target.hp
      local gain = total - (earlier and earlier.data or 0)
      if gain > 0 and target:apply("aided", { data = total, lasts = "long-rest" }) then
        target:set("aid_given", total)
        target:set("max_hp", target.max_hp + gain)
        target:set_hp(hp + gain)
      end
    end
  end,
})

rules.state("creature", { aid_given = "whole" })

rules.on("effect", { id = "aid-fades", stage = "end", tag = "aided" }, function(effect)
  local bearer = effect.target
  local hp, most = bearer.hp, bearer.max_hp - (bearer.stats.aid_given or 0)
  bearer:set("aid_given", nil)
  if hp > 0 then
    bearer:set_hp(bearer.max_hp)
  end
  bearer:set("max_hp", most)
  if hp > 0 then
    bearer:set_hp(math.min(hp, most))
  end
end)

rules.on("dungeon", { id = "aid-is-left-behind", stage = "after", priority = -20 }, function()
  for _, bearer in ipairs(game.things("aided")) do
    bearer:remove_effect("aided")
  end
end)

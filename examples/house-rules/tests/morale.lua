local on_each = require("tests.helpers").on_each

---Hurts a creature, with these dice ready for its save. Gives whether it fights on.
local function holds(scene, creature, amount, save)
  scene:dice(unpack(save))
  game.damage({ target = creature, amount = amount })
  return creature.side ~= "neutral"
end

on_each("a monster that fails at half health drops its things and surrenders", function(t, scene, dice)
  local key = game.spawn("core:key", scene.M)
  t:equal(holds(scene, scene.M, 19, dice.save.fail), true)
  t:equal(holds(scene, scene.M, 1, {}), false)
  t:equal(key.at, { 1, 0 })
  t:equal(game.outcome(), "victory")
end, { victory = "all-defeated" })

on_each("one that passes is not tested again", function(t, scene, dice)
  t:equal(holds(scene, scene.M, 20, dice.save.pass), true)
  t:equal(holds(scene, scene.M, 1, dice.save.fail), true)
end)

on_each("the undead and the heroes' friends never give up", function(t, scene, dice)
  scene.M:tag("undead")
  t:equal(holds(scene, scene.M, 20, dice.save.fail), true)
  scene.M:untag("undead")
  scene.M:set("side", "heroes")
  t:equal(holds(scene, scene.M, 1, {}), true)
end)

on_each("nor does a monster that a trigger names", function(t, scene, dice)
  t:equal(holds(scene, scene.M, 20, dice.save.fail), true)
end, { triggers = { { when = { defeated = "M" }, run = { { finish = "victory" } } } } })

on_each("morale can be switched off", function(t, scene, dice)
  t:equal(holds(scene, scene.M, 20, dice.save.fail), true)
end, { set = { ["house-rules.morale"] = false } })

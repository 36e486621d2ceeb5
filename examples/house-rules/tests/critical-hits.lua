local helpers = require("tests.helpers")
local on_each, attack = helpers.on_each, helpers.attack

on_each("the best roll deals double damage", function(t, scene, dice)
  local plain = attack(scene, dice.attack.hit, 3)
  t:ok(plain > 0)
  t:equal(attack(scene, dice.attack.best, 3), 2 * plain)
end)

on_each("critical hits can be switched off", function(t, scene, dice)
  t:equal(attack(scene, dice.attack.best, 3), attack(scene, dice.attack.hit, 3))
end, { set = { ["house-rules.critical_hits"] = false } })

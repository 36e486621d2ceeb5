local helpers = require("tests.helpers")
local on_each = helpers.on_each

---H attacks with this roll. Gives the kinds of event that follow, as a set.
local function swing(scene, roll)
  scene:dice(unpack(roll))
  scene.H:act("attack", scene.M)
  local kinds = {}
  for _, event in ipairs(scene:events()) do
    kinds[event.kind] = true
  end
  return kinds
end

on_each("only the worst roll fumbles", function(t, scene, dice)
  t:equal(swing(scene, dice.attack.miss).fumble, nil)
  t:equal(swing(scene, dice.attack.worst).fumble, true)
end)

on_each("four fumbles deal each card once, to whoever fumbled", function(t, scene, dice)
  local stuns, wounds = 0, 0
  for _ = 1, 4 do
    wounds = wounds + (swing(scene, dice.attack.worst).damage and 1 or 0)
    stuns = stuns + (scene.H:remove_effect("core:stunned") and 1 or 0)
  end
  t:equal({ stuns, wounds }, { 1, 1 })
  t:equal(scene.M.hp, 40)
  t:ok(scene.H:effect("wide-open"))
end)

on_each("an attack on one who is wide open cannot miss", function(t, scene, dice)
  scene.M:apply("wide-open")
  t:ok(helpers.attack(scene, dice.attack.miss, 3) > 0)
end)

on_each("fumbles can be switched off", function(t, scene, dice)
  t:equal(swing(scene, dice.attack.worst).fumble, nil)
end, { set = { ["house-rules.fumbles"] = false } })

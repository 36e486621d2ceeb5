-- Legendary actions and resistance.

local h = require("tests.helpers")

local function lair(t)
  local scene = h.scene(t, "HR..H\nH...H\nH....", { H = { hp = 900 } })
  scene.R:set("legendary_actions_used", 3)
  h.start(scene, scene.R, scene.H, scene.H2, scene.H3, scene.H4, scene.H5)
  return scene
end

test("it has three, one at the end of each other creature's turn, and gets them back on its own", function(t)
  local scene = lair(t)
  scene:end_turn()
  t:equal(h.count(scene, "legendary action"), 0, "not after its own turn")
  scene:answer("tail H", "done", "tail H", "tail H")
  h.wait_for(scene, scene.R)
  t:equal({ h.count(scene, "legendary action"), scene.R.stats.legendary_actions_used }, { 3 })
end)

test("a Wing Attack costs two, and is no action for its own turn", function(t)
  local scene = lair(t)
  t:equal((scene.R:can("power", scene.H, h.item(scene.R, "Wing Attack"))), false)
  scene:end_turn()
  scene:answer("wing-attack H")
  scene:dice(1, 3, 4, 1, 1, 1, 1)
  scene:end_turn()
  t:equal({ scene.H5.hp, scene.H5.tags.prone, scene.R.stats.legendary_actions_used }, { 900 - 15, true, 2 })
end)

test("a bot spends them all, and none while it is incapacitated", function(t)
  local scene = lair(t)
  h.wait_for(scene, scene.H5)
  t:equal(scene.R.stats.legendary_actions_used, 3)
  h.wait_for(scene, scene.R)
  scene.R:apply("incapacitated")
  h.wait_for(scene, scene.H5)
  t:equal(scene.R.stats.legendary_actions_used, nil)
end)

test("three failed saves a day are passed after all", function(t)
  local scene = lair(t)
  for try = 1, 4 do
    scene:dice(1)
    h.inflict(scene.R, { save = "wis", dc = 15, condition = "stunned" })
    t:equal(scene.R.tags.stunned, try == 4 or nil)
  end
end)

test("a bot does not spend one on a scratch", function(t)
  local scene = lair(t)
  scene:dice(1)
  h.inflict(scene.R, { save = "dex", dc = 15, damage = { cold = 5 } })
  t:equal({ scene.R.hp, scene.R.stats.legendary_resistance_used }, { 251 })
end)

test("the turn of a dying hero ends like any other, and a dead one has none", function(t)
  for damage, actions in pairs({ [28] = 1, [56] = 0 }) do
    local scene = h.scene(t, "HR..\nF...\n....", { H = { hp = 900 } })
    h.hurt(scene.F, damage)
    h.start(scene, scene.R, scene.F, scene.H)
    scene:dice(10)
    scene:answer("tail H")
    scene:end_turn()
    t:equal({ game.current(), h.count(scene, "legendary action") }, { scene.H, actions })
  end
end)

test("resistance passes even a save that fails of itself", function(t)
  local scene = lair(t)
  scene.R:apply("stunned")
  h.inflict(scene.R, { save = "dex", dc = 15, condition = "restrained" })
  t:equal({ scene.R.stats.legendary_resistance_used, scene.R.tags.restrained }, { 1 })
end)

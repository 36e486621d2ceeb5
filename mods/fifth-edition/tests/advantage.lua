-- Advantage and disadvantage.

local h = require("tests.helpers")

test("advantage takes the higher of two dice, and disadvantage the lower", function(t)
  local scene = h.scene(t, "HD")
  for tag, natural in pairs({ advantage = 17, disadvantage = 5 }) do
    scene:dice(17, 5)
    t:equal(game.check({ actor = scene.H, tags = { "skill", tag }, skill = "arcana" }).total, natural)
  end
end)

test("the odds are exact, two reasons are no better than one, and any of each cancel", function(t)
  local scene = h.scene(t, "HD", { D = { ac = 16 } })
  t:near(h.odds(scene.H, scene.D), 1 / 2)
  scene.D:apply("restrained")
  t:near(h.odds(scene.H, scene.D), 3 / 4)
  scene.D:apply("prone")
  t:near(h.odds(scene.H, scene.D), 3 / 4)
  scene.H:apply("poisoned")
  t:near(h.odds(scene.H, scene.D), 1 / 2)
  scene.D:remove_effect("prone")
  scene.D:remove_effect("restrained")
  t:near(h.odds(scene.H, scene.D), 1 / 4)
end)

test("the tooltip says why", function(t)
  local scene = h.scene(t, "HD")
  h.start(scene, scene.H)
  scene.D:apply("prone")
  local roll = scene:forecast("attack D with longsword")[1]
  t:equal({ roll.roll.dice, roll.adjustments[3].label }, { "2d20kh1", "Advantage: Prone target" })
end)

test("a bot goes for the foe on whom it has advantage", function(t)
  local scene = h.scene(t, "DHE", { D = { ac = 18 }, E = { ac = 18 } })
  h.start(scene, scene.H)
  scene.E:apply("blinded")
  scene:dice(19, 19, 1)
  scene:bot()
  t:equal({ scene.D.hp, scene.E.hp }, { 100, 96 })
end)

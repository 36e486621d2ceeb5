-- A natural 20 and a natural 1.

local h = require("tests.helpers")

test("a 20 hits anything, and a 1 misses anything", function(t)
  local scene = h.scene(t, "DHE", { D = { ac = 40 }, E = { ac = 1 } })
  t:near(h.odds(scene.H, scene.D), 1 / 20)
  t:near(h.odds(scene.H, scene.E), 19 / 20)
  t:equal(h.strike(scene, scene.H, scene.E, "Longsword", 1), 0)
end)

test("a critical hit rolls every die twice, and adds the modifier once", function(t)
  local scene = h.scene(t, "HY.\n...", { H = { hp = 100 } })
  t:equal(h.strike(scene, scene.H, scene.Y, "Longsword", 20, 2, 7), 2 + 7 + 3)
  t:equal(h.strike(scene, scene.Y, scene.H, "Bite", 20, 1, 2, 3, 4, 5, 5, 6, 6), 10 + 4 + 22)
end)

test("the tooltip's damage allows for critical hits", function(t)
  local scene = h.scene(t, "HD", { D = { ac = 16 } })
  h.start(scene, scene.H)
  t:near(scene:forecast("attack D with longsword")[2].mean, 7.5 + 4.5 / 10)
  scene.D:apply("prone")
  -- Of 400 rolls, 300 hit, and 39 of those have a 20.
  t:near(scene:forecast("attack D with longsword")[2].mean, 7.5 + 4.5 * 39 / 300)
end)

test("`critical_on` widens the range", function(t)
  local scene = h.scene(t, "HD", { H = { critical_on = 19 } })
  t:equal(h.strike(scene, scene.H, scene.D, "Longsword", 19, 1, 1), 1 + 1 + 3)
end)

test("a forecast of flat damage names no die, and keeps its reasons though a hit may be critical", function(t)
  local scene = h.scene(t, "HD", { H = { inventory = { "longsword", "shield" } } })
  h.start(scene, scene.H, scene.D)
  local seen = {}
  for _, option in ipairs(scene:options()) do
    if option.action == "attack" then
      local hit = scene:forecast(option.id)[2]
      seen[hit.roll.dice] = hit.adjustments[1].label
    end
  end
  t:equal(seen, { ["1"] = "Strength", d8 = "Strength" })
end)

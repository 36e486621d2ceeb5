-- Light, darkvision, blindsight and unseen attackers.

local h = require("tests.helpers")

local function in_the_dark(t, map, changes)
  return h.scene(t, map, changes, { dark = { from = { 0, 0 }, to = { #map - 1, 0 } } })
end

test("in the dark, one with darkvision has advantage, and one without has disadvantage", function(t)
  local scene = in_the_dark(t, "HO")
  t:near(h.odds(scene.O, scene.H), h.better(8 / 20))
  t:near(h.odds(scene.H, scene.O), (13 / 20) ^ 2)
end)

test("when neither can see, the two cancel", function(t)
  local scene = in_the_dark(t, "HW")
  t:near(h.odds(scene.H, scene.W), 13 / 20)
end)

test("a torch lights 40 feet, for everyone", function(t)
  local scene = in_the_dark(t, "HO........", { H = { inventory = { "longsword", "torch" } } })
  t:near(h.odds(scene.H, scene.O), 13 / 20)
  t:equal({ game.is_lit({ 8, 0 }), game.is_lit({ 9, 0 }) }, { true, false })
  t:equal(h.strike(scene, scene.H, scene.O, "Torch", 15), 1)
end)

test("darkvision has a range", function(t)
  local scene = in_the_dark(t, "G...........H.")
  t:ok(scene.G:can("shoot", scene.H, nil, true))
  scene.H:put({ 13, 0 })
  t:equal((scene.G:can("shoot", scene.H, nil, true)), false)
end)

test("blindsight finds the invisible within its range, with or without eyes", function(t)
  local scene = h.scene(t, "S..HF\n.....")
  local five = scene:require("fifth-edition")
  scene.H:apply("invisible")
  scene.F:apply("invisible")
  scene.S:apply("blinded")
  t:equal({ five.sees(scene.S, scene.H), five.sees(scene.S, scene.F) }, { true, false })
end)

test("truesight sees the invisible, and darkvision does not", function(t)
  local scene = h.scene(t, "OHD", { D = { senses = { truesight = 30 } } })
  local five = scene:require("fifth-edition")
  scene.H:apply("invisible")
  t:equal({ five.sees(scene.D, scene.H), five.sees(scene.O, scene.H) }, { true, false })
end)

test("animated armour and a gelatinous cube are blind beyond 60 feet", function(t)
  for _, id in ipairs({ "animated-armor", "gelatinous-cube" }) do
    local scene = h.scene(t, "FH...........A.\n...............", { A = { is = id } })
    local five = scene:require("fifth-edition")
    t:equal({ five.sees(scene.A, scene.H), five.sees(scene.A, scene.F) }, { true, false }, id)
  end
end)

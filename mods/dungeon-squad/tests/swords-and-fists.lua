-- A weapon deals its die. Fists, a dagger and a torch deal d4.

local h = require("tests.helpers")

local function die_with(t, inventory)
  local scene = h.scene(t, "HM", { H = h.hero(inventory) })
  return h.damage_die(scene, scene.H, scene.M)
end

test("a sword or an axe deals the die that it was given", function(t)
  t:equal(die_with(t, { h.stuff("sword", "d6") }), "d6")
  t:equal(die_with(t, { h.stuff("sword", "d10") }), "d10")
  t:equal(die_with(t, { h.stuff("axe", "d10") }), "d10")
end)

test("nothing is added to it", function(t)
  local scene = h.scene(t, "HM", { H = h.hero({ h.stuff("sword", "d10") }) })
  t:equal(h.wound(scene, scene.H, "attack", scene.M, 12, 10), 10)
end)

test("fists, a dagger and a torch deal d4", function(t)
  t:equal({ die_with(t, {}), die_with(t, { "dagger" }), die_with(t, { "torch" }) }, { "d4", "d4", "d4" })
end)

test("a weapon with only core's `damage` deals that", function(t)
  t:equal(die_with(t, { { is = "core:bare-hands", name = "Claymore", damage = "2d6" } }), "2d6")
end)

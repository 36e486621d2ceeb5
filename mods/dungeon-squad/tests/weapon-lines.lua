-- A sheet's weapons, and its savings toward training.

local h = require("tests.helpers")

local function figures(t, inventory, sort)
  local scene = h.scene(t, "H.", { H = h.hero(inventory, { warrior = "d8" }) })
  local weapon = scene:require("core").weapons(scene.H, sort .. "-weapon")[1]
  return tostring(scene:require("dungeon-squad.rules.weapon-lines").figures(scene.H, weapon, sort == "ranged"))
end

test("a weapon is aimed with the Warrior die and deals its own, and a fist deals d4", function(t)
  t:equal(figures(t, { h.stuff("sword", "d10") }, "melee"), "d8 to hit, d10 damage, next to you")
  t:equal(figures(t, {}, "melee"), "d8 to hit, d4 damage, next to you")
end)

test("magic and gear add their sizes", function(t)
  t:equal(figures(t, { { is = "sword", die = "d6", plus = 1 } }, "melee"), "d8 to hit, d8 damage, next to you")
  t:equal(figures(t, { h.stuff("bow", "d6"), "spyglass" }, "ranged"), "d10 to hit, d6 damage, in sight")
end)

test("a bigger die takes 100 gold", function(t)
  local scene = h.scene(t, "H.")
  local meter = scene:panels(scene.H)[1].parts[1]
  t:equal({ meter.value, meter.max }, { 30, 100 })
end)

-- A sheet's weapons and experience.

local h = require("tests.helpers")

local function figures(scene, hero, sort)
  local weapon = scene:require("core").weapons(hero, sort .. "-weapon")[1]
  return tostring(scene:require("basic-game.rules.weapon-lines").figures(hero, weapon, sort == "ranged"))
end

test("the printed weapons have their printed figures", function(t)
  local scene = h.scene(t, "#CLR#")
  t:equal(figures(scene, scene.R, "melee"), "+3 to hit, d8+2, adjacent")
  t:equal(figures(scene, scene.L, "melee"), "-1 to hit, d6-1, adjacent")
  t:equal(figures(scene, scene.C, "ranged"), "+3 to hit, d6, 2+ squares")
end)

test("a greatsword adds Strength, and a magic weapon 1 to hit, as they do when rolled", function(t)
  local scene = h.scene(t, "#RO#", { R = { is = "regdar", inventory = { "greatsword", "magic-weapon" } } })
  t:equal(figures(scene, scene.R, "melee"), "+4 to hit, 2d6+2, adjacent")
  t:equal(h.attack_bonus(scene, scene.R, scene.O), 4)
end)

test("second level is 1,000 XP away", function(t)
  local scene = h.scene(t, "#R#", { R = { is = "regdar", xp = 625 } })
  local meter = scene:panels(scene.R)[1].parts[1]
  t:equal({ meter.label, meter.value, meter.max }, { "Toward level 2", 625, 1000 })
end)

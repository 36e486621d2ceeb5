-- A sheet's weapons and experience.

local h = require("tests.helpers")

local function figures(t, sort, changes)
  local scene = h.scene(t, "H.", { H = changes })
  local weapon = scene:require("core").weapons(scene.H, sort .. "-weapon")[1]
  return tostring((scene:require("fifth-edition.rules.summaries").attack(scene.H, weapon)))
end

test("a longsword has Strength and proficiency, and 2 more damage with Dueling", function(t)
  t:equal(figures(t, "melee"), "+5 to hit, d8+3 slashing, 5 ft.")
  t:equal(figures(t, "melee", { traits = { ["fighting-style"] = "dueling" } }), "+5 to hit, d8+5 slashing, 5 ft.")
end)

test("a longbow has Dexterity, both its ranges, and 2 more to hit with Archery", function(t)
  local archer = { inventory = { "longbow" }, traits = { ["fighting-style"] = "archery" } }
  t:equal(figures(t, "ranged", archer), "+5 to hit, d8+1 piercing, 150/600 ft.")
end)

test("level 2 takes 300 XP", function(t)
  local scene = h.scene(t, "H.", { H = { is = "fighter-1", xp = 50 } })
  local meter = scene:panels(scene.H)[1].parts[1]
  t:equal({ meter.label, meter.value, meter.max }, { "Toward level 2", 50, 300 })
end)

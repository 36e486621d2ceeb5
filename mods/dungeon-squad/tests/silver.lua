-- A silver dagger deals d4, or d20 to a creature that is weak to silver.

local h = require("tests.helpers")

local function die(t, weapon, monster)
  local scene = h.scene(t, "HM", { H = h.hero({ weapon }), M = monster })
  return h.damage_die(scene, scene.H, scene.M)
end

test("d4 to a goblin or a skeleton, and d20 to a wererat", function(t)
  t:equal(die(t, "silver-dagger", "goblin"), "d4")
  t:equal(die(t, "silver-dagger", "skeleton"), "d4")
  t:equal(die(t, "silver-dagger", "wererat"), "d20")
end)

test("a plain dagger is still d4 to a wererat", function(t)
  t:equal(die(t, "dagger", "wererat"), "d4")
end)

test("a bot puts its sword away for the wererat", function(t)
  local scene = h.scene(t, "HM", { H = h.hero({ h.stuff("sword", "d10"), "silver-dagger" }), M = "wererat" })
  scene:dice(6, 20)
  scene:bot()
  t:equal(scene.M.max_hp - scene.M.hp, 20)
end)

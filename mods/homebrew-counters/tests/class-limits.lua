-- A profession's own limits come before Weapon proficiency.

local h = require("tests.helpers")

local function may_use(t, weapon, fields)
  local hero = table.clone(fields or {})
  hero.is, hero.inventory = "basic-game:lanin", { weapon }
  local scene = h.scene(t, "#LO#", { L = hero })
  return scene.L.inventory[1].stats.equipped and h.refusal(scene.L, "attack", scene.O, scene.L.inventory[1]) == nil
end

test("a wizard has the proficiency for a sword, and may not use one", function(t)
  t:equal(may_use(t, "sword"), false)
  t:ok(may_use(t, "dagger"))
  t:ok(may_use(t, "sword", { profession = "scout", weapon_proficiency = 0 }))
end)

test("no amount of training changes that", function(t)
  t:equal(may_use(t, "sabre", { weapon_proficiency = 4 }), false)
  t:ok(may_use(t, "stiletto", { weapon_proficiency = 4 }))
end)

test("it holds for the rule set's own swords, and for those printed on a sheet", function(t)
  t:equal(may_use(t, "basic-game:short-sword"), false)
  local scene = h.scene(t, "#RO#", { R = { is = "basic-game:regdar", profession = "wizard" } })
  t:equal(h.refusal(scene.R, "attack", scene.O), "A wizard may not use: Longsword")
end)

test("the rule set's own limits hold too", function(t)
  t:equal(may_use(t, "basic-game:heavy-mace", { weapon_proficiency = 4 }), false)
end)

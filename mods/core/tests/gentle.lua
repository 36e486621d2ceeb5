-- The `gentle` setting.

local h = require("tests.helpers")

test("a gentle game halves a hero's wounds, rounding down, and no monster's", function(t)
  local scene = h.scene(t, "#RG#", { set = { ["core.gentle"] = true } })
  h.run(scene.R, { { damage = 5 } })
  h.run(scene.G, { { damage = 5 } })
  t:equal(scene.R.hp, 12 - 2)
  t:equal(scene.G.hp, 8 - 5)
end)

test("it heals the party when the fight is over", function(t)
  local scene = h.scene(t, "#RG#", { set = { ["core.gentle"] = true } })
  h.run(scene.R, { { damage = 10 } })
  h.run(scene.G, { { damage = 8 } })
  t:equal(scene.R.hp, 12)
end)

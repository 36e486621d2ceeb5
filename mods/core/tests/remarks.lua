-- The uses that are left, and the odds of a plain check.

local h = require("tests.helpers")

test("a potion counts its like, and a spell its uses", function(t)
  local potion, missile = "basic-game:healing-potion", "basic-game:magic-missile"
  local lanin = { is = "basic-game:lanin", inventory = { potion, potion }, spells = { { spell = missile, uses = 3 } } }
  local scene = h.scene(t, "#L.O#", { cast = { L = lanin } })
  local uses_left = scene:require("core").uses_left
  t:equal(tostring(uses_left(scene.L, scene.L.inventory[1])), "2 left")
  scene.L:act("cast", scene.O, game.def(missile))
  t:equal(tostring(uses_left(scene.L, game.def(missile))), "2 left")
end)

test("listening shows its odds, and so does a closer look that begins with a check", function(t)
  local statue = { is = "lever", examine = { { check = { skill = "search", difficulty = 15 } } } }
  local scene = h.scene(t, "#HCV#", { cast = { V = statue } })
  for _, id in ipairs({ "listen H", "examine V" }) do
    t:ok(#scene:forecast(id) > 0, id)
  end
end)

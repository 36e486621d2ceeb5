-- Fortitude, Reflex and Will.

local h = require("tests.helpers")

---What Regdar loses to a d8 that allows a save of 15.
local function blast(t, save, half, ...)
  local scene = h.scene(t, "#R#")
  scene:dice(...)
  game.run(
    { { damage = { amount = "d8", save = { skill = save, difficulty = 15, half = half } } } },
    { target = scene.R }
  )
  return 12 - scene.R.hp
end

test("Fortitude: Regdar needs an 11", function(t)
  t:equal(blast(t, "fortitude", false, 11), 0)
  t:equal(blast(t, "fortitude", false, 10, 6), 6)
end)

test("Reflex: Regdar needs a 14", function(t)
  t:equal(blast(t, "reflex", false, 14), 0)
  t:equal(blast(t, "reflex", false, 13, 6), 6)
end)

test("Will: Regdar needs a 16", function(t)
  t:equal(blast(t, "will", false, 16), 0)
  t:equal(blast(t, "will", false, 15, 6), 6)
end)

test("half damage rounds down", function(t)
  t:equal(blast(t, "reflex", true, 13, 7), 7)
  t:equal(blast(t, "reflex", true, 14, 7), 3)
  t:equal(blast(t, "reflex", true, 14, 8), 4)
  t:equal(blast(t, "reflex", true, 14, 1), 0)
end)

-- Regdar attacks at +3 and deals d8+2. The orc has 12 hit points and AC 13.

---A duel in which the referee holds one Loose Flagstone.
local function duel(t)
  local scene = t:scene({ map = "RO", cast = { R = "basic-game:regdar", O = "basic-game:orc-mauler" } })
  game.run({ { ["draw-counter"] = "loose-flagstone" } })
  return scene
end

test("it turns one hit into a miss, and is then spent", function(t)
  local scene = duel(t)
  scene:dice(10) -- 10 + 3 meets 13
  scene:answer("yes")
  scene.R:act("attack", scene.O)
  t:equal(scene.O.hp, 12)
  t:equal(scene:require("homebrew-counters").holds(game.def("new-counter:loose-flagstone")), false)
end)

test("the referee's bot keeps it until the monster is hurt", function(t)
  local scene = duel(t)
  scene:dice(10, 3, 10, 3)
  scene.R:act("attack", scene.O)
  scene.R:act("attack", scene.O)
  t:equal(scene.O.hp, 12 - 5)
end)

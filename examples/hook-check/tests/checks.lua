-- Dothal, a dwarf, has 11 hit points, attacks at +1 and deals d8+1. The orc has 12 hit points and AC 13.
local duel = { map = "DO", cast = { D = "basic-game:dothal", O = "basic-game:orc-mauler" } }

test("the grudge turns a dwarf's near miss into a hit", function(t)
  local scene = t:scene(duel)
  scene:dice(10, 4) -- 10 + 1 + 2 meets 13
  scene.D:act("attack", scene.O)
  t:equal({ scene.D.hp, scene.O.hp }, { 11, 12 - 5 })
end)

test("a hit point buys a second roll", function(t)
  local scene = t:scene(duel)
  scene:dice(9, 10, 4) -- 9 + 3 misses, and 10 + 3 hits
  scene:answer("yes")
  scene.D:act("attack", scene.O)
  t:equal({ scene.D.hp, scene.O.hp }, { 11 - 1, 12 - 5 })
end)

test("a hero who declines keeps the hit point and the miss", function(t)
  local scene = t:scene(duel)
  scene:dice(9, 10, 4)
  scene:answer("no")
  scene.D:act("attack", scene.O)
  t:equal({ scene.D.hp, scene.O.hp }, { 11, 12 })
end)

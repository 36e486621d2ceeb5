-- Lanin is an elf with 7 hit points. Cam is a human with 9, and disarms at +4.
local passage = { map = "LPC", cast = { L = "basic-game:lanin", P = "dart-plate", C = "basic-game:cam" } }

test("an elf finds the plate underfoot, and leaves it armed for whoever comes next", function(t)
  local scene = t:scene(passage)
  scene:dice(3)
  scene.L:act("move", { 1, 0 })
  scene.L:act("move", { 0, 0 })
  t:equal({ scene.L.hp, scene.P.state }, { 7, "found" })
  scene.C:act("move", { 1, 0 })
  t:equal({ scene.C.hp, scene.P.state }, { 9 - 3, "sprung" })
end)

test("disarming the plate gives its darts, and finding it does not", function(t)
  local scene = t:scene(passage)
  local carried = #scene.C.inventory
  scene:dice(8, 8) -- 8 + 4 meets 12, to find it and to disarm it
  scene.C:act("search")
  t:equal({ scene.P.state, #scene.C.inventory }, { "found", carried })
  scene.C:act("disarm", scene.P)
  t:equal(scene.C.inventory[carried + 1].is, "hook-trap:silver-darts")
end)

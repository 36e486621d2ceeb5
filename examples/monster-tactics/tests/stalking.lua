-- Lanin has 7 hit points, and Regdar 12. The jackal moves 6 squares and bites for d4.

---Plays the jackal's first turn, in which it hits for 3. Gives Lanin's hit points and Regdar's.
local function hunt(t, map)
  local scene = t:scene({ map = map, cast = { L = "basic-game:lanin", R = "basic-game:regdar", J = "jackal" } })
  while game.current() ~= scene.J do
    scene:end_turn()
  end
  scene:dice(19, 3)
  while game.current() == scene.J do
    scene:bot()
  end
  return { scene.L.hp, scene.R.hp }
end

test("it leaves the fighter beside it for a wizard one move away", function(t)
  t:equal(hunt(t, "L......JR"), { 7 - 3, 12 })
end)

test("with the wizard a square too far, its next tactic takes over", function(t)
  t:equal(hunt(t, "L.......JR"), { 7, 12 - 3 })
end)

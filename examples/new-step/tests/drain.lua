-- Regdar and the orc have 12 hit points each, and Dothal 11.
local room = {
  map = "RD.O",
  cast = { R = "basic-game:regdar", D = "basic-game:dothal", O = "basic-game:orc-mauler" },
}

test("the orc gains what the party loses", function(t)
  local scene = t:scene(room)
  scene.O:set_hp(1)
  game.run({ { drain = { amount = 3, who = "party", into = "O" } } })
  t:equal({ scene.R.hp, scene.D.hp, scene.O.hp }, { 12 - 3, 11 - 3, 1 + 6 })
end)

test("written short, it hurts the target and heals nobody", function(t)
  local scene = t:scene(room)
  scene.O:set_hp(1)
  scene:dice(4)
  game.run({ { drain = "d4" } }, { target = scene.R })
  t:equal({ scene.R.hp, scene.D.hp, scene.O.hp }, { 12 - 4, 11, 1 })
end)

test("the amount is required", function(t)
  t:scene(room)
  t:fails(function()
    game.run({ { drain = { who = "party" } } })
  end, "amount")
end)

-- Both crabs have 10 hit points and a shell. The rune crab also has a ward of 5.
local cave = { map = "CR", cast = { C = "cave-crab", R = "rune-crab" } }

test("a shell takes 2 off a cut, and nothing off a hammer blow", function(t)
  local scene = t:scene(cave)
  game.damage({ target = scene.C, amount = 5, tags = { "slashing" } })
  t:equal(scene.C.hp, 10 - 3)
  game.damage({ target = scene.C, amount = 5, tags = { "bludgeoning" } })
  t:equal(scene.C.hp, 10 - 3 - 5)
end)

test("a ward soaks up what passes the shell, until it is spent", function(t)
  local scene = t:scene(cave)
  game.damage({ target = scene.R, amount = 5 }) -- 3 pass the shell
  t:equal({ scene.R.stats.ward, scene.R.hp }, { 2, 10 })
  game.damage({ target = scene.R, amount = 8 }) -- 6 pass, and the ward takes 2 of them
  t:equal({ scene.R.stats.ward, scene.R.hp }, { 0, 10 - 4 })
end)

-- Steps that change what is on the board.

local h = require("tests.helpers")

test("open: opens a door from afar, locked or sealed", function(t)
  local scene =
    h.scene(t, "#K.R.S#", { cast = { K = { is = "door", lock = { pick = 30 } }, S = { is = "door", sealed = true } } })
  h.run(scene.R, { { open = "K" }, { open = "S" } })
  t:equal({ scene.K.stats.open, scene.S.stats.open }, { true, true })
end)

test("open: a chest that nobody opens leaves its contents to be taken", function(t)
  local scene = h.scene(t, "#RX#", { cast = { X = { is = "chest", inventory = { { id = "key", is = "key" } } } } })
  h.run(scene.R, { { open = "X" } })
  t:equal(scene.key.at, { 2, 0 })
  scene.R:act("take", scene.key)
  t:ok(h.carries(scene.R, "core:key"))
end)

test("reveal: shows a hidden thing", function(t)
  local scene = h.scene(t, "#R.V#", { cast = { V = { is = "lever", hidden = true } } })
  t:equal(scene.R:knows(scene.V), false)
  h.run(scene.R, { { reveal = "V" } })
  t:equal(scene.R:knows(scene.V), true)
end)

test("remove: what is gone is out of sight and of range, for a rule that is still at work on it", function(t)
  local scene = h.scene(t, "#RX.#")
  h.run(scene.R, { { remove = "X" } })
  t:equal(game.distance(scene.R, scene.X), 1000000)
  t:equal({ game.sees(scene.X, scene.R), game.clear_shot(scene.R, scene.X) }, { false, false })
  t:equal({ game.within({ 2, 0 }, scene.X), game.beyond(scene.R, scene.X) }, { false })
end)

test("remove: clears the way", function(t)
  local scene = h.scene(t, "#RX.#")
  t:equal(scene.R:cost_to({ 3, 0 }), nil)
  h.run(scene.R, { { remove = "X" } })
  t:equal(scene.R:cost_to({ 3, 0 }), 2)
end)

test("spawn: brings a thing to its square, with its overrides", function(t)
  local scene = h.scene(t, "#R...#")
  h.run(scene.R, { { spawn = { id = "runt", is = "basic-game:goblin-warrior", at = { 4, 0 }, hp = 3 } } })
  t:equal({ scene.runt.at, scene.runt.hp }, { { 4, 0 }, 3 })
end)

test("spawn: with no square, a thing comes where the step happens", function(t)
  local scene = h.scene(
    t,
    "#R..G#",
    { triggers = { { when = { defeated = "G" }, run = { { spawn = { id = "key", is = "key" } } } } } }
  )
  scene.G:set_hp(0)
  t:equal(scene.key.at, { 4, 0 })
end)

test("move: puts the actor beyond a wall", function(t)
  local scene = h.scene(t, "#R#.#")
  h.run(scene.R, { { move = { to = h.square(3, 0) } } })
  t:equal(scene.R.at, { 3, 0 })
end)

test("move: a party takes the nearest free squares", function(t)
  local scene = h.scene(t, "#RD#...#")
  h.run(scene.R, { { move = { who = "party", to = h.square(6, 0) } } })
  t:equal({ scene.R.at, scene.D.at }, { { 6, 0 }, { 5, 0 } })
end)

test("move: ends the walk that set it off", function(t)
  local scene = h.scene(t, "#R...#.#", {
    triggers = { { when = { entered = h.square(2, 0) }, run = { { move = { to = h.square(6, 0) } } } } },
  })
  scene:choose("move", { 4, 0 })
  t:equal(scene.R.at, { 6, 0 })
end)

test("terrain: with no `to`, turns wall into floor", function(t)
  local scene = h.scene(t, "#R##.#")
  h.run(scene.R, { { terrain = { area = { from = { 2, 0 }, to = { 3, 0 } } } } })
  t:equal(scene.R:cost_to({ 4, 0 }), 3)
end)

test("terrain: can block the way", function(t)
  local scene = h.scene(t, "#R..#")
  h.run(scene.R, { { terrain = { area = h.square(2, 0), to = "basic-game:fallen-stone" } } })
  t:equal(game.terrain({ 2, 0 }).id, "basic-game:fallen-stone")
  t:equal(scene.R:cost_to({ 3, 0 }), nil)
end)

test("set: changes a field, and with no `to` takes it back", function(t)
  local scene = h.scene(t, "#RG#")
  h.run(scene.R, { { set = { who = "G", field = "speed", to = 1 } } })
  t:equal(scene.G.stats.speed, 1)
  h.run(scene.R, { { set = { who = "G", field = "speed" } } })
  t:equal(scene.G.stats.speed, 6)
end)

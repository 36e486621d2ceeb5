-- Boulders cost 2. The pool deals 1 a square, unless a hero makes Fortitude 15 on the way in; Regdar has +4.

local h = require("tests.helpers")

local function wade(t, map, ...)
  local scene = h.scene(t, map)
  scene:dice(...)
  scene.R:act("move", { 5, 0 })
  t:equal(scene.R.at, { 5, 0 })
  return scene
end

test("a save of 14 costs 1 for each square of water", function(t)
  t:equal(wade(t, "#R~~~.#", 10).R.hp, 12 - 3)
end)

test("a save of 15 costs nothing, and is rolled once", function(t)
  local scene = wade(t, "#R~~~.#", 11, 1, 1)
  t:equal(scene.R.hp, 12)
  t:equal(#h.rolls(scene, "check"), 1)
end)

test("each entry has its own save", function(t)
  t:equal(wade(t, "#R~.~~#", 11, 10).R.hp, 12 - 2)
  t:equal(wade(t, "#R~.~~#", 10, 11).R.hp, 12 - 1)
end)

test("a failed save holds into the next turn, but standing still is free", function(t)
  local scene = h.scene(t, "#R~~~#")
  scene:dice(10, 20)
  scene:choose("move", { 2, 0 })
  h.next_turn(scene)
  t:equal(scene.R.hp, 12 - 1)
  scene:choose("move", { 4, 0 })
  t:equal(scene.R.hp, 12 - 3)
end)

test("a flier does not feel it", function(t)
  local scene = h.scene(t, "#R~~.#")
  scene.R:tag("flying")
  scene:dice(1)
  scene.R:act("move", { 4, 0 })
  t:equal(scene.R.hp, 12)
end)

test("a hero with the speed to spare walks round it", function(t)
  local map = [[
    R~~.
    ....
  ]]
  local scene = h.scene(t, map)
  scene:dice(1)
  scene.R:act("move", { 3, 0 })
  t:equal(scene.R.at, { 3, 0 })
  t:equal(scene.R.hp, 12)
end)

local function ground(t, map)
  return t:scene({
    map = map,
    legend = { o = "boulders", ["~"] = "cold-water" },
    cast = { R = "regdar", M = "young-harpy" },
  })
end

test("Regdar's move of 4 crosses two squares of boulders, and no more", function(t)
  local scene = ground(t, "#Roo.#M")
  t:equal({ scene.R:cost_to({ 2, 0 }), scene.R:cost_to({ 3, 0 }), scene.R:cost_to({ 4, 0 }) }, { 2, 4, 5 })
  t:ok(scene.R:can("move", { 3, 0 }, nil, true))
  h.refused(t, scene.R, "move", { 4, 0 })
end)

test("the harpy flies her full 8 over boulders and water, unhurt", function(t)
  local scene = ground(t, "#RMoooo~~~~.#")
  h.refused(t, scene.M, "move", { 11, 0 })
  scene:dice(1)
  scene.M:act("move", { 10, 0 })
  t:equal({ scene.M.at, scene.M.hp }, { { 10, 0 }, 16 })
end)

test("from the doors, the pool is on the left and the boulders are on the right", function(t)
  t:scene({ dungeon = "encounter-2" })
  t:equal(game.terrain({ 2, 5 }).id, "basic-game:cold-water")
  t:equal(game.terrain({ 9, 5 }).id, "basic-game:boulders")
end)

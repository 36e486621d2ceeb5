-- When and where monsters come onto the board.

local h = require("tests.helpers")

test("Encounter One's goblins and chest come only when a hero is past the doors", function(t)
  local scene = h.at_the_doors(t)
  scene:choose("open", scene["north-door"])
  scene:choose("move", { 3, 4 })
  t:equal(#game.things("monster") + #game.things("chest"), 0)
  scene:dice(1)
  scene:choose("move", { 4, 4 })
  t:equal(scene.warrior.is, "basic-game:goblin-warrior")
  t:equal(scene.archer.is, "basic-game:goblin-archer")
  t:equal({ #game.things("monster"), #game.things("chest") }, { 2, 1 })
end)

test("a monster comes on its own square if that is free", function(t)
  h.scene(t, "#R...#")
  t:equal(game.spawn("basic-game:goblin-warrior", { 3, 0 }).at, { 3, 0 })
end)

test("a taken square shifts a monster to the nearest free one", function(t)
  local scene = h.scene(t, "#..DR..#")
  t:equal(game.spawn("basic-game:goblin-warrior", { 4, 0 }).at, { 5, 0 })
  t:equal(scene.R.at, { 4, 0 })
end)

test("a monster takes its turn in the round that it appears", function(t)
  local scene = h.scene(t, "#R...#")
  game.spawn({ id = "G", is = "basic-game:goblin-warrior" }, { 3, 0 })
  scene:choose("move", { 2, 0 })
  t:equal(h.turns(scene, 3), "R G R")
end)

test("a monster can neither open a door nor pass a shut one", function(t)
  local scene = h.scene(t, "#RGH.#")
  h.refused(t, scene.G, "open", scene.H)
  h.refused(t, scene.G, "move", { 4, 0 })
end)

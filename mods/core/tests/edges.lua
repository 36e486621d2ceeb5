-- Thin walls, and doors that stand on the edge of a square.

local h = require("tests.helpers")

local WALL = { walls = { { at = { 1, 0 }, edge = "east" } } }
local DOOR = { things = { { id = "door", is = "door", at = { 2, 0 }, edge = "east" } } }

test("a thin wall stops steps, sight and blows", function(t)
  local scene = h.scene(t, "#RG.#", WALL)
  t:equal(game.sees(scene.R, scene.G), false)
  h.refused(t, scene.R, "attack", scene.G)
  scene.G:remove()
  h.refused(t, scene.R, "move", { 2, 0 })
end)

test("the way round a thin wall does not cut its end", function(t)
  local map = [[
    #R.#
    #..#
  ]]
  local scene = h.scene(t, map, WALL)
  t:equal(scene.R:cost_to({ 2, 0 }), 3)
end)

test("`length` carries a wall along its edge", function(t)
  local map = [[
    #R.#
    #..#
    #..#
  ]]
  local scene = h.scene(t, map, { walls = { { at = { 1, 0 }, edge = "east", length = 2 } } })
  t:equal(scene.R:cost_to({ 2, 0 }), 5)
end)

test("an edge door leaves its own square free, and bars the edge", function(t)
  local scene = h.scene(t, "#R...#", DOOR)
  t:equal(scene.R:cost_to({ 2, 0 }), 1)
  t:equal(scene.R:cost_to({ 3, 0 }), nil)
  t:equal(game.sees(scene.R, { 3, 0 }), false)
end)

test("it opens from either side", function(t)
  for _, map in ipairs({ "#.R..#", "#..R.#" }) do
    local scene = h.scene(t, map, DOOR)
    scene.R:act("open", scene.door)
    t:ok(scene.R:cost_to({ 1, 0 }) and scene.R:cost_to({ 4, 0 }), map)
  end
end)

test("it is out of reach from a square farther back, on either side", function(t)
  for _, map in ipairs({ "#R...#", "#...R#" }) do
    local scene = h.scene(t, map, DOOR)
    h.refused(t, scene.R, "open", scene.door)
  end
end)

test("a window is seen through, and neither opened nor walked through", function(t)
  local scene = h.scene(t, "#R..#", { things = { { id = "pane", is = "window", at = { 1, 0 }, edge = "east" } } })
  t:ok(game.sees(scene.R, { 3, 0 }))
  h.refused(t, scene.R, "open", game.thing("pane"))
  h.refused(t, scene.R, "move", { 2, 0 })
end)

test("a thing's neighbours are those who touch it, so none is behind a wall", function(t)
  local scene = h.scene(t, "ORG\nC..\n.A.", WALL)
  t:equal(scene.R:neighbours(), { scene.O, scene.C })
end)

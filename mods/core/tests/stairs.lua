-- Links, which join two squares however far apart they are.

local h = require("tests.helpers")

local function stairs(t, map, one_way)
  return h.scene(t, map, { links = { { from = { 2, 0 }, to = { 6, 0 }, one_way = one_way } } })
end

test("a link is one step of a move", function(t)
  local scene = stairs(t, "#R.###..#")
  t:equal(scene.R:cost_to({ 7, 0 }), 3)
  scene:choose("move", { 7, 0 })
  t:equal(scene.R.at, { 7, 0 })
end)

test("it leads both ways", function(t)
  t:equal(stairs(t, "#..###.R#").R:cost_to({ 1, 0 }), 3)
end)

test("unless it is `one_way`", function(t)
  t:equal(stairs(t, "#R.###..#", true).R:cost_to({ 7, 0 }), 3)
  t:equal(stairs(t, "#..###.R#", true).R:cost_to({ 1, 0 }), nil)
end)

test("a hero may stop on the stairs without taking them", function(t)
  local scene = stairs(t, "#R.###..#")
  scene:choose("move", { 2, 0 })
  t:equal(scene.R.at, { 2, 0 })
end)

test("a foe at the far end bars the way", function(t)
  t:equal(stairs(t, "#R.###G.#").R:cost_to({ 7, 0 }), nil)
end)

test("monsters take stairs too", function(t)
  local scene = stairs(t, "#R.###.G#")
  scene.G:act("move", { 2, 0 })
  t:equal(scene.G.at, { 2, 0 })
end)

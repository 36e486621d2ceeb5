-- Where one move can go.

local h = require("tests.helpers")

test("a move goes up to the creature's speed", function(t)
  local scene = h.scene(t, "#R.....#")
  h.refused(t, scene.R, "move", { 6, 0 })
  scene.R:act("move", { 5, 0 })
  t:equal(scene.R.at, { 5, 0 })
end)

test("a diagonal costs one square", function(t)
  local map = [[
    R.....
    ......
    ......
    ......
    ......
    ......
  ]]
  local scene = h.scene(t, map)
  t:equal(scene.R:cost_to({ 4, 4 }), 4)
  h.refused(t, scene.R, "move", { 5, 5 })
end)

test("a diagonal does not brush a wall's corner", function(t)
  local map = [[
    R#
    ..
  ]]
  local scene = h.scene(t, map)
  t:equal(scene.R:cost_to({ 1, 1 }), 2)
end)

test("a hero passes through a friend, but cannot stop on one", function(t)
  local scene = h.scene(t, "#RD.#")
  h.refused(t, scene.R, "move", { 2, 0 })
  scene.R:act("move", { 3, 0 })
  t:equal(scene.R.at, { 3, 0 })
end)

test("a monster passes through a monster, but cannot stop on one", function(t)
  local scene = h.scene(t, "#GO.R#")
  h.refused(t, scene.G, "move", { 2, 0 })
  scene.G:act("move", { 3, 0 })
  t:equal(scene.G.at, { 3, 0 })
end)

test("nobody passes through a foe, or stops on one", function(t)
  local scene = h.scene(t, "#.RG.#")
  h.refused(t, scene.R, "move", { 3, 0 })
  h.refused(t, scene.R, "move", { 4, 0 })
  h.refused(t, scene.G, "move", { 2, 0 })
  h.refused(t, scene.G, "move", { 1, 0 })
end)

test("a defeated foe is no longer in the way", function(t)
  local scene = h.scene(t, "#RG.#")
  scene.G:set_hp(0)
  t:equal(scene.R:cost_to({ 2, 0 }), 1)
  t:equal(scene.R:cost_to({ 3, 0 }), 2)
end)

test("walls bar the way", function(t)
  local scene = h.scene(t, "#R#.#")
  h.refused(t, scene.R, "move", { 2, 0 })
  h.refused(t, scene.R, "move", { 3, 0 })
end)

test("a door bars the way until it is opened", function(t)
  local scene = h.scene(t, "#RH.#")
  h.refused(t, scene.R, "move", { 3, 0 })
  scene.R:act("open", scene.H)
  t:equal(scene.R:cost_to({ 3, 0 }), 2)
end)

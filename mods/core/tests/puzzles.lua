-- Squares, things and answers, to be found in order.

local h = require("tests.helpers")

local ROOM = [[
  .....
  .....
  ..R.D
]]

local function puzzle(t, map, steps, ordered)
  return h.scene(t, map, {
    puzzles = { { id = "riddle", steps = steps, ordered = ordered } },
    triggers = {
      { when = { solved = "riddle" }, repeats = true, run = { { say = "Solved." } } },
      { when = { misstep = "riddle" }, repeats = true, run = { { say = "Wrong." } } },
    },
  })
end

local function runes(t, ordered)
  return puzzle(t, ROOM, { { 0, 0 }, { 2, 0 }, { 4, 0 } }, ordered)
end

---Treads on the runes of these numbers, by way of the row below them, and gives what is said.
local function tread(scene, hero, ...)
  for _, rune in ipairs({ ... }) do
    local x = 2 * (rune - 1)
    hero:put({ x, 1 })
    hero:act("move", { x, 0 })
    hero:act("move", { x, 1 })
  end
  return h.said(scene)
end

test("the last step in order solves it", function(t)
  local scene = runes(t)
  t:equal(tread(scene, scene.R, 1, 2), "")
  t:equal(tread(scene, scene.R, 3), "Solved.")
end)

test("a step out of turn is a misstep, and starts it over", function(t)
  local scene = runes(t)
  t:equal(tread(scene, scene.R, 1, 3), "Wrong.")
  t:equal(tread(scene, scene.R, 2), "Wrong.")
  t:equal(tread(scene, scene.R, 1, 2, 3), "Solved.")
end)

test("a step already done is ignored", function(t)
  local scene = runes(t)
  t:equal(tread(scene, scene.R, 1, 2, 1, 3), "Solved.")
end)

test("once solved, it does nothing more", function(t)
  local scene = runes(t)
  tread(scene, scene.R, 1, 2, 3)
  t:equal(tread(scene, scene.R, 3, 1, 2, 3), "")
  t:equal(game.puzzles()[1].solved, true)
end)

test("the party shares its progress", function(t)
  local scene = runes(t)
  tread(scene, scene.R, 1, 2)
  t:equal(tread(scene, scene.D, 3), "Solved.")
end)

test("an unordered puzzle takes its steps in any order", function(t)
  local scene = runes(t, false)
  t:equal(tread(scene, scene.R, 3, 1, 3), "")
  t:equal(tread(scene, scene.R, 2), "Solved.")
end)

test("a monster's steps do not count", function(t)
  local scene = puzzle(t, "#R..G#", { { 3, 0 } })
  scene.G:act("move", { 3, 0 })
  t:equal(h.said(scene), "")
end)

test("a thing is a step when it is examined", function(t)
  local scene = puzzle(t, "#VRV#", { "V2", "V" })
  scene.R:act("examine", scene.V)
  t:equal(h.said(scene), "Wrong.")
  scene.R:act("examine", scene.V2)
  scene.R:act("examine", scene.V)
  t:equal(h.said(scene), "Solved.")
end)

test("the `answer` step gives an answer, in any case of letters", function(t)
  local scene = puzzle(t, "#R#", { { answer = "Shadow" } })
  h.run(scene.R, { { answer = { puzzle = "riddle", is = "light" } } })
  t:equal(h.said(scene), "Wrong.")
  h.run(scene.R, { { answer = { puzzle = "riddle", is = "SHADOW" } } })
  t:equal(h.said(scene), "Solved.")
end)

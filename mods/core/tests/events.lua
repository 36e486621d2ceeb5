-- What a trigger can wait for. Puzzles have their own file.

local h = require("tests.helpers")

---A scene with one trigger, which says "Now." every time.
local function waiting(t, map, when, more)
  local spec = table.clone(more or {})
  spec.triggers = { { when = when, repeats = true, run = { { say = "Now." } } } }
  return h.scene(t, map, spec)
end

test("start: as the dungeon begins", function(t)
  local scene = waiting(t, "#R#", "start")
  t:equal(h.said(scene), "Now.")
  h.next_round(scene)
  t:equal(h.said(scene), "")
end)

test("round: as the given round begins", function(t)
  local scene = waiting(t, "#R#", { round = 3 })
  for round = 2, 4 do
    h.next_round(scene)
    t:equal(h.said(scene), round == 3 and "Now." or "", "round " .. round)
  end
end)

test("round: with no number, every round from the first", function(t)
  local scene = waiting(t, "#R#", "round")
  h.next_round(scene)
  t:equal(h.said(scene), "Now. Now.")
end)

test("fight-starts: when a foe comes into view", function(t)
  local scene = waiting(t, "#RH.GO#", "fight-starts", { fog = true })
  t:equal(h.said(scene), "")
  scene:choose("open", scene.H)
  t:equal(h.said(scene), "Now.")
end)

test("fight-ends: when the last foe falls", function(t)
  local scene = waiting(t, "#R.GO#", "fight-ends")
  scene.G:set_hp(0)
  t:equal(h.said(scene), "")
  scene.O:set_hp(0)
  t:equal(h.said(scene), "Now.")
end)

test("defeated: when that thing falls, and no other", function(t)
  local scene = waiting(t, "#R.GO#", { defeated = "O" })
  scene.G:set_hp(0)
  t:equal(h.said(scene), "")
  scene.O:set_hp(0)
  t:equal(h.said(scene), "Now.")
end)

test("defeated: with no id, when anything falls", function(t)
  local scene = waiting(t, "#R.GO#", "defeated")
  scene.G:set_hp(0)
  scene.O:set_hp(0)
  t:equal(h.said(scene), "Now. Now.")
end)

test("seen: when the party first sees that thing", function(t)
  local scene = waiting(t, "#VRH.X#", { seen = "X" }, { fog = true })
  t:equal(h.said(scene), "")
  scene:choose("open", scene.H)
  t:equal(h.said(scene), "Now.")
  scene:choose("move", { 4, 0 })
  t:equal(h.said(scene), "")
end)

test("used: when that thing is examined", function(t)
  local scene = waiting(t, "#VRV#", { used = "V2" })
  scene.R:act("examine", scene.V)
  t:equal(h.said(scene), "")
  scene.R:act("examine", scene.V2)
  t:equal(h.said(scene), "Now.")
end)

test("opened: when that door opens", function(t)
  local scene = waiting(t, "#HRH#", { opened = "H2" })
  scene.R:act("open", scene.H)
  t:equal(h.said(scene), "")
  scene.R:act("open", scene.H2)
  t:equal(h.said(scene), "Now.")
end)

test("opened: once for a double door, whichever leaf is pulled", function(t)
  local scene = waiting(t, "#RWW#", { opened = "W2" }, { cast = { W = "double-door" } })
  scene.R:act("open", scene.W)
  t:equal(h.said(scene), "Now.")
end)

test("entered: when a hero comes in, and not as it moves about inside", function(t)
  local scene = waiting(t, "#R....#", { entered = "hall" }, { regions = { hall = { from = { 3, 0 }, to = { 5, 0 } } } })
  for _, move in ipairs({ { 2, "" }, { 4, "Now." }, { 5, "" }, { 2, "" }, { 3, "Now." } }) do
    scene.R:act("move", { move[1], 0 })
    t:equal(h.said(scene), move[2], "column " .. move[1])
  end
end)

test("entered: for a hero who only passes through, and never for a monster", function(t)
  local scene = waiting(t, "#R....G#", { entered = h.square(3, 0) })
  scene.G:act("move", { 3, 0 })
  scene.G:act("move", { 6, 0 })
  t:equal(h.said(scene), "")
  scene.R:act("move", { 5, 0 })
  t:equal(h.said(scene), "Now.")
end)

test("signal: when a step gives that signal", function(t)
  local scene = waiting(t, "#R#", { signal = "gong" })
  h.run(scene.R, { { signal = "bell" } })
  t:equal(h.said(scene), "")
  h.run(scene.R, { { signal = "gong" } })
  t:equal(h.said(scene), "Now.")
end)

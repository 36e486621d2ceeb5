-- Triggers that wait for what creatures do and suffer.

local h = require("tests.helpers")

---A scene with one trigger, and a function that gives how often it has fired since it was last asked.
local function counting(t, map, when, things)
  local scene =
    h.scene(t, map, { things = things, triggers = { { when = when, repeats = true, run = { { say = "!" } } } } })
  return scene, function()
    return select(2, h.said(scene):gsub("!", ""))
  end
end

for when, times in pairs({ moving = 3, moved = 1 }) do
  test(when .. ": fires " .. times .. " for a hero's move of three squares, and never for a monster's", function(t)
    local scene, fired = counting(t, "#R......G#", when)
    scene.G:act("move", { 6, 0 })
    t:equal(fired(), 0)
    scene.R:act("move", { 4, 0 })
    t:equal(fired(), times)
  end)

  test(when .. ": may name its hero", function(t)
    local scene, fired = counting(t, "#.RD.#", { [when] = "D" })
    scene.R:act("move", { 1, 0 })
    t:equal(fired(), 0)
    scene.D:act("move", { 4, 0 })
    t:equal(fired(), 1)
  end)
end

test("handled: any action on that thing, even one that fails", function(t)
  local scene, fired = counting(t, "#HRH#", { handled = "H" })
  scene.R:act("open", scene.H2)
  t:equal(fired(), 0)
  scene:dice(1)
  scene.R:act("listen", scene.H)
  scene.R:act("open", scene.H)
  t:equal(fired(), 2)
end)

test("handled: only the action named, and only a hero's", function(t)
  local scene, fired = counting(t, "#HRG#", { handled = { action = "attack" } })
  scene:dice(1, 1)
  scene.R:act("open", scene.H)
  scene.G:act("attack", scene.R)
  t:equal(fired(), 0)
  scene.R:act("attack", scene.G)
  t:equal(fired(), 1)
end)

test("turn: as that creature's turn begins", function(t)
  local scene, fired = counting(t, "#RDG#", { turn = "G" })
  for _, times in ipairs({ 0, 1, 0, 0, 1 }) do
    scene:end_turn()
    t:equal(fired(), times, game.current().id)
  end
end)

test("wounded: by any hit that it survives, and not by a miss or the last blow", function(t)
  local scene, fired = counting(t, "#RO#", { wounded = "O" })
  for _, blow in ipairs({ { { 1 }, 0 }, { { 20, 1 }, 1 }, { { 20, 8 }, 0 } }) do
    scene:dice(table.unpack(blow[1]))
    scene.R:act("attack", scene.O)
    t:equal(fired(), blow[2], scene.O.hp .. " left")
  end
end)

test("overcome: once, by whichever way comes first", function(t)
  local scene, fired = counting(t, "#RGO#", { overcome = "O" })
  scene.G:set_hp(0)
  t:equal({ fired(), game.holds({ { overcome = "O" } }, {}) }, { 0, false })
  h.run(scene.O, { "surrender" })
  t:equal({ fired(), game.holds({ { overcome = "O" } }, {}) }, { 1, true })
  scene.O:set_hp(0)
  t:equal(fired(), 0)
end)

test("sprung: when that trap goes off, underfoot or by the step `spring`", function(t)
  local function pit(id, x)
    return { is = "trap", id = id, at = { x, 0 }, rearms = true, run = { { damage = 1 } } }
  end
  local scene, fired = counting(t, "#R...#", { sprung = "far" }, { pit("near", 2), pit("far", 4) })
  scene.R:act("move", { 3, 0 })
  t:equal(fired(), 0)
  scene.R:act("move", { 4, 0 })
  h.run(scene.R, { { spring = "far" } })
  t:equal({ fired(), scene.R.hp }, { 2, 12 - 3 })
end)

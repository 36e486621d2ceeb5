-- A d12 plus Discover trap finds traps and secret doors, and a natural 12 raises the skill.

local h = require("tests.helpers")

local TRAP = "basic-game:blade-trap"

local function finds(t, map, hidden, face)
  local scene = h.scene(t, map, { T = hidden })
  scene:dice(face)
  scene.game.current():act("discover-trap")
  return not scene.T.hidden
end

test("it must meet 8, for a trap or a secret door", function(t)
  for _, hidden in ipairs({ TRAP, "core:secret-door" }) do
    t:equal(finds(t, "#RT#", hidden, 7), false, hidden)
    t:ok(finds(t, "#RT#", hidden, 8), hidden)
  end
end)

test("the skill is added", function(t)
  t:equal(finds(t, "#CT#", TRAP, 5), false)
  t:ok(finds(t, "#CT#", TRAP, 6))
end)

test("a trap may set its own difficulty", function(t)
  t:equal(finds(t, "#RT#", { is = TRAP, trap_difficulty = 11 }, 10), false)
  t:ok(finds(t, "#RT#", { is = TRAP, trap_difficulty = 11 }, 11))
end)

test("it reaches two squares, and not through a wall", function(t)
  t:ok(finds(t, "#R.T#", TRAP, 11))
  t:equal(finds(t, "#R..T#", TRAP, 11), false)
  t:equal(finds(t, "#R#T#", TRAP, 11), false)
end)

test("it finds the trap on a shut door", function(t)
  local scene = h.scene(t, "#RH#", nil, { things = { { id = "T", is = TRAP, at = { 2, 0 } } } })
  scene:dice(8)
  scene.R:act("discover-trap", scene.H)
  t:equal(scene.T.state, "found")
end)

test("a natural 12 raises it by 1, and a total of 12 does not", function(t)
  local scene = h.scene(t, "#C.#")
  for _, case in ipairs({ { 10, 2 }, { 11, 2 }, { 12, 3 } }) do
    scene:dice(case[1])
    scene.C:act("discover-trap")
    t:equal(scene.C.stats.discover_trap, case[2], "a roll of " .. case[1])
  end
end)

test("a miss reads the same as a search of bare floor", function(t)
  local function story(map)
    local scene, lines = h.scene(t, map, { T = TRAP }), {}
    scene:events()
    scene:dice(7)
    scene.R:act("discover-trap")
    for index, event in ipairs(scene:events()) do
      lines[index] = event.text
    end
    return lines
  end
  t:equal(story("#RT#"), story("#R.#"))
end)

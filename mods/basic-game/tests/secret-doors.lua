-- Doors that pass for wall. Lanin searches at +3, and a normal search needs 15.

local a = require("tests.advanced")
local h = require("tests.helpers")

local SECRET = { W = "core:secret-door" }

local function searched(t, face)
  local scene = a.scene(t, "#LW.#", SECRET)
  scene:events(true)
  scene:dice(face)
  scene:choose("search")
  return scene
end

test("a search that falls short leaves it a wall", function(t)
  local scene = searched(t, 11)
  t:equal(scene.L:knows(scene.W), false)
  h.refused(t, scene.L, "open", scene.W)
end)

test("any hero's search can find it, and then it opens as any door does", function(t)
  local scene = searched(t, 12)
  scene:choose("open", scene.W)
  h.next_turn(scene)
  scene:choose("move", { 3, 0 })
  t:equal(scene.L.at, { 3, 0 })
end)

test("the referee sees the roll, and the players do not", function(t)
  t:equal(h.rolls(searched(t, 9), "check")[1].total, 12)
  local events = searched(t, 9):events()
  t:ok(#events > 0)
  for _, event in ipairs(events) do
    t:equal(event.roll, nil, event.text)
  end
end)

test("a monster opens one from behind, and so shows it; a plain door stops it", function(t)
  local scene = a.scene(t, "#L.WGH#", SECRET)
  h.refused(t, scene.G, "open", scene.H)
  scene.G:act("open", scene.W)
  t:ok(scene.L:knows(scene.W))
  t:ok(scene.game.sees(scene.L, scene.G))
end)

test("a monster's bot comes through one to reach the party", function(t)
  local scene = a.turn_of(t, "G", "#L.W.G#", SECRET)
  scene:bot()
  scene:bot()
  t:ok(scene.W.stats.open)
end)

test("a search that misses one costs no Guidance, just as at a plain wall", function(t)
  local scene = h.scene(t, "#LW.#", SECRET)
  scene.L:apply("basic-game:guided")
  scene:dice(1)
  scene.L:act("search")
  t:ok(scene.L:effect("basic-game:guided"))
end)

test("a hero with no Search is told the same at one as at a plain wall", function(t)
  local function told(map)
    local scene = h.scene(t, map, SECRET)
    scene.L:set("skills", {})
    scene:events()
    scene.L:act("search")
    return scene:events()
  end
  t:equal(told("#LW.#"), told("#L#.#"))
end)

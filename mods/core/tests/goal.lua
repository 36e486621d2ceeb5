-- The note that says what the party is trying to do.

local h = require("tests.helpers")

local function goal(scene)
  return scene:storage("core").goal
end

test("a dungeon's goal is its own, or to defeat every foe, or nothing", function(t)
  t:equal(goal(h.scene(t, "#R.G#", { goal = "Find the well.", victory = "all-defeated" })), "Find the well.")
  t:equal(goal(h.scene(t, "#R.G#", { victory = "all-defeated" })), "Defeat every foe.")
  t:equal(goal(h.scene(t, "#R.G#")), nil)
end)

test("the step changes it, and tells the players once", function(t)
  local scene = h.scene(t, "#R#", { goal = "Find the well." })
  scene:events()
  h.run(scene.R, { { goal = "Climb down." }, { goal = "Climb down." } })
  local events = scene:events()
  t:equal({ goal(scene), #events, events[1].text }, { "Climb down.", 1, "New goal: Climb down." })
end)

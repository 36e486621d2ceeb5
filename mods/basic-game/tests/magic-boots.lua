-- The boots add 2 to their wearer's speed.

local h = require("tests.helpers")

local SHOD = { R = { is = "regdar", inventory = { "magic-boots" } } }

test("Regdar moves 6 squares in them, and not 7", function(t)
  local scene = h.scene(t, "#R.......#", SHOD)
  h.refused(t, scene.R, "move", { 8, 0 })
  t:ok(scene.R:can("move", { 7, 0 }, nil, true))
end)

test("they count in both moves of a turn", function(t)
  local scene = h.scene(t, "#R.............#", SHOD)
  t:ok(scene.R:can("move", { 13, 0 }))
  t:equal((scene.R:can("move", { 14, 0 })), false)
end)

test("any hero can wear them, and the speed goes with them", function(t)
  local scene = h.scene(t, "#RL#", SHOD)
  scene.R:act("give", scene.L, h.item(scene.R, "magic-boots"))
  t:equal({ scene.R.stats.speed, scene.L.stats.speed }, { 4, 6 + 2 })
end)

test("two pairs are no faster than one", function(t)
  local scene = h.scene(t, "#R#", { R = { is = "regdar", inventory = { "magic-boots", "magic-boots" } } })
  t:equal(scene.R.stats.speed, 4 + 2)
end)

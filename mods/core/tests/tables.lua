-- Rolling on a table, and drawing from one as from a deck.

local h = require("tests.helpers")

-- Shaped as a table's definition, since no shipped pack has one.
local LOOT = { id = "loot", stats = { rows = { { weight = 2, name = "copper" }, { weight = 1, name = "gold" } } } }

local function results(t, way, ...)
  local scene, names = h.scene(t, "#R#"), {}
  scene:dice(...)
  for index = 1, select("#", ...) do
    names[index] = scene:require("core")[way](LOOT).name
  end
  return table.concat(names, " ")
end

test("a row has as many faces of the die as its weight", function(t)
  t:equal(results(t, "roll_table", 1, 2, 3, 3), "copper copper gold gold")
  t:fails(function()
    results(t, "roll_table", 4)
  end, "a d3 is being rolled")
end)

test("a drawn card stays out until the deck is empty", function(t)
  t:equal(results(t, "draw", 1, 1, 1, 1), "copper copper gold copper")
  t:fails(function()
    results(t, "draw", 3, 3)
  end, "a d2 is being rolled")
end)

test("the `roll` and `draw` steps refuse a table that does not exist", function(t)
  local scene = h.scene(t, "#R#")
  for _, step in ipairs({ "roll", "draw" }) do
    t:fails(function()
      h.run(scene.R, { { [step] = "core:no-such-table" } })
    end, "no-such-table")
  end
end)

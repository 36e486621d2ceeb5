-- Flanking in the Basic Game, on hexes. A roll of 9 and Regdar's 3 meet the goblin's AC 14 only with the 2 for flanking.

local h = require("tests.helpers")

local function flanks(t, grid, map)
  local scene = h.scene(t, map, { grid = grid })
  scene:dice(9, 1)
  scene.R:act("attack", scene.G)
  return scene.G.hp < scene.G.max_hp
end

test("on hex-rows only the opposite hex flanks", function(t)
  t:equal(flanks(t, "hex-rows", ".R.\n.G.\n..D"), true)
  t:equal(flanks(t, "hex-rows", ".R.\n.G.\n.D."), false)
end)

test("on hex-columns only the opposite hex flanks", function(t)
  t:equal(flanks(t, "hex-columns", "...\nRG.\n..D"), true)
  t:equal(flanks(t, "hex-columns", "...\nRGD\n..."), false)
end)

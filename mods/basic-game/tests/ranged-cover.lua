-- A shot needs one corner of the shooter's square from which all of the target's square is clear.

local a = require("tests.advanced")
local h = require("tests.helpers")

local function can_shoot(t, map, build)
  local scene = (build or a.scene)(t, map, { T = "statue" })
  return (scene.C:can("shoot", scene.G, nil, true))
end

for name, letter in pairs({ ["a wall"] = "#", ["a statue"] = "T", ["a hero"] = "R", ["a monster"] = "O" }) do
  test(name .. " blocks a shot from in line, and not from beside the line", function(t)
    t:equal(can_shoot(t, ".....\nC." .. letter .. ".G\n....."), false)
    t:equal(can_shoot(t, ".." .. letter .. "..\nC...G\n....."), true)
  end)
end

test("a line that only grazes edges is clear", function(t)
  t:ok(can_shoot(t, "#####\nC...G\n#####"))
  t:ok(can_shoot(t, "..R..\nC...G\n..D.."))
end)

test("the shooter picks the corner that suits", function(t)
  -- From the lower edge of Cam's square every line passes under Regdar.
  t:ok(can_shoot(t, "C.R..\n....G"))
end)

test("a target that is partly hidden from every corner is safe", function(t)
  -- Regdar hides the bottom of the goblin's near edge.
  t:equal(can_shoot(t, "C....\n...RG"), false)
  t:equal(can_shoot(t, "C....\n....G"), true)
end)

test("a monster that has fallen blocks nothing", function(t)
  local scene = a.scene(t, "#C.O.G#")
  scene.O:set_hp(0)
  t:ok(scene.C:can("shoot", scene.G, nil, true))
end)

test("monsters are bound by it too", function(t)
  local scene = a.scene(t, "#A.R.L#")
  t:ok(scene.A:can("shoot", scene.R, nil, true))
  h.refused(t, scene.A, "shoot", scene.L)
end)

test("every shooter needs a square between, and no foe alongside", function(t)
  local scene = a.scene(t, "#RA.L#")
  h.refused(t, scene.A, "shoot", scene.R)
  h.refused(t, scene.A, "shoot", scene.L)
  scene.R:set_hp(0)
  t:ok(scene.A:can("shoot", scene.L, nil, true))
end)

test("under the starting rules a creature blocks no shot, and an archer may shoot point-blank", function(t)
  t:ok(can_shoot(t, "#C.R.O.G#", h.scene))
  local scene = h.scene(t, "#RA#")
  t:ok(scene.A:can("shoot", scene.R, nil, true))
end)

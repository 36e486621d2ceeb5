-- A skeleton takes 5 off slashing damage.

local h = require("tests.helpers")

local function hit(t, map, hero, action, ...)
  local scene = h.scene(t, map)
  h.next_turn(scene) -- past the round of sneak attacks
  return h.wound(scene, scene[hero], action, scene.S, 20, ...)
end

test("5 comes off Regdar's longsword", function(t)
  t:equal(hit(t, "#RS#", "R", "attack", 8), 8 + 2 - 5)
  t:equal(hit(t, "#RS#", "R", "attack", 4), 1)
end)

test("the damage never goes below 0", function(t)
  t:equal(hit(t, "#RS#", "R", "attack", 3), 0)
  local scene = h.scene(t, "#RS#")
  scene.S:set_hp(2)
  t:equal(h.wound(scene, scene.R, "attack", scene.S, 20, 1), 0)
end)

test("5 comes off Cam's short sword", function(t)
  t:equal(hit(t, "#CS#", "C", "attack", 6), 6 - 5)
end)

test("it comes off a sneak attack once", function(t)
  t:equal(hit(t, "#CSR#", "C", "attack", 4, 4), 4 + 4 - 5)
end)

test("hammer, staff and arrows deal their full damage", function(t)
  t:equal(hit(t, "#DS#", "D", "attack", 3), 3 + 1)
  t:equal(hit(t, "#LS#", "L", "attack", 3), 3 - 1)
  t:equal(hit(t, "#C.S#", "C", "shoot", 3), 3)
end)

test("so do spells", function(t)
  local scene = h.scene(t, "#L.S#")
  scene:dice(3)
  scene.L:act("cast", scene.S, "magic-missile")
  t:equal(scene.S.hp, 6 - 4)
end)

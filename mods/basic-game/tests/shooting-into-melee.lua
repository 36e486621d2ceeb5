-- A hero's shot at a foe who is next to a friend takes -4. Cam shoots at +3.

local a = require("tests.advanced")
local h = require("tests.helpers")

local function bonus(t, map, build)
  local scene = (build or a.scene)(t, map)
  return h.attack_bonus(scene, scene.C, scene.G, "shoot")
end

test("a friend next to the target costs 4, and one a square off costs nothing", function(t)
  t:equal(bonus(t, "#C..GR#"), 3 - 4)
  t:equal(bonus(t, "C..G.\n....R"), 3 - 4)
  t:equal(bonus(t, "#C..G.R#"), 3)
end)

test("the penalty decides a hit", function(t)
  local scene = a.turn_of(t, "C", "#C..GR#")
  t:equal(h.wound(scene, scene.C, "shoot", scene.G, 14), 0) -- AC 14
  t:equal(h.wound(scene, scene.C, "shoot", scene.G, 15, 2), 2)
  t:equal(scene.R.hp, 12)
end)

test("two friends cost no more than one", function(t)
  t:equal(bonus(t, "C..GR\n....D"), 3 - 4)
end)

test("another monster next to the target costs nothing, nor does a fallen friend", function(t)
  t:equal(bonus(t, "#C..GO#"), 3)
  local scene = a.scene(t, "#C..GR#")
  scene.R:set_hp(0)
  t:equal(h.attack_bonus(scene, scene.C, scene.G, "shoot"), 3)
end)

test("a blow has no such penalty", function(t)
  local scene = a.scene(t, "RG\nD.")
  t:equal(h.attack_bonus(scene, scene.R, scene.G), 3)
end)

test("a monster shoots into a fight with no penalty", function(t)
  local scene = a.scene(t, "#A..RG#")
  t:equal(h.attack_bonus(scene, scene.A, scene.R, "shoot"), 3)
end)

test("the starting rules have no penalty", function(t)
  t:equal(bonus(t, "#C..GR#", h.scene), 3)
end)

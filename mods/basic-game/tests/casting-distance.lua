-- A caster needs room, and sight of the target.

local a = require("tests.advanced")
local h = require("tests.helpers")

local function can_cast(t, map, spell, build)
  local scene = (build or a.scene)(t, map)
  return (scene.L:can("cast", scene.G, spell or "magic-missile", true))
end

test("one square between is enough, and none is not", function(t)
  t:equal(can_cast(t, "#L.G#"), true)
  t:equal(can_cast(t, "#LG#"), false)
  t:equal(can_cast(t, "L.\n.G"), false)
end)

test("every monster counts, and no friend does", function(t)
  t:equal(can_cast(t, "#OL..G#"), false)
  t:equal(can_cast(t, "#O.L..G#"), true)
  t:equal(can_cast(t, "#RL..G#"), true)
end)

test("a monster that has fallen does not", function(t)
  local scene = a.scene(t, "#OL..G#")
  scene.O:set_hp(0)
  t:ok(scene.L:can("cast", scene.G, "magic-missile", true))
end)

test("blessings, cures and scrolls need the room too", function(t)
  for map, room in pairs({ ["#RDG#"] = false, ["#RD.G#"] = true }) do
    local scene = a.scene(t, map)
    scene.R:set_hp(1)
    t:equal((scene.D:can("cast", nil, "bless", true)), room)
    t:equal((scene.D:can("cast", scene.R, "cure-light-wounds", true)), room)
    t:equal((scene.D:can("cast", scene.R, h.item(scene.D, "cure-light-wounds-scroll"), true)), room)
  end
end)

test("a wall stops a spell, and a creature does not", function(t)
  t:equal(can_cast(t, "#L.#.G#"), false)
  t:equal(can_cast(t, "#L.R.G#"), true)
end)

test("Bane passes over a monster that Dothal cannot see", function(t)
  local scene = a.scene(t, "D.G..\n.###.\n..#O.")
  scene:dice(1, 1)
  scene.D:act("cast", nil, "bane")
  t:ok(scene.G:effect("baned"))
  t:equal(scene.O:effect("baned"), nil)
  scene.G:set_hp(0)
  h.refused(t, scene.D, "cast", nil, game.spawn("bane-scroll", scene.D))
end)

test("Shocking Grasp is exempt", function(t)
  t:ok(can_cast(t, "#OLG#", "shocking-grasp"))
end)

test("the starting rules ask for no room", function(t)
  t:ok(can_cast(t, "#OLG#", "magic-missile", h.scene))
end)

-- 2 to sneak or hide, 4 to pick a lock or climb, and 6 to disarm a trap or jump a chasm.

local h = require("tests.helpers")

test("each of these is the Explorer die", function(t)
  local scene = h.scene(t, "H", { H = h.hero({}, { explorer = "d8" }) })
  for _, skill in ipairs({ "sneak", "hide", "pick-lock", "climb", "disarm", "jump", "search", "whistling" }) do
    t:equal(h.skill_die(scene, scene.H, skill), "d8", skill)
  end
end)

test("2 sneaks past a sleeper, and 1 wakes it", function(t)
  for face, side in pairs({ [1] = "monsters", [2] = "neutral" }) do
    local scene = h.scene(t, "H....M", { M = h.monster({ asleep = "easy" }) })
    scene:dice(face)
    scene:choose("move", { 4, 0 })
    t:equal({ scene.M.side, scene:require("core").fighting() }, { side, face == 1 })
  end
end)

test("2 hides a hero from an archer, until the hero moves", function(t)
  local scene = h.scene(t, "H...M", { M = "goblin-archer" })
  scene:dice(1)
  scene.H:act("duck-and-hide")
  t:equal(h.may(scene.M, "shoot", scene.H), true)
  scene:dice(2)
  scene.H:act("duck-and-hide")
  t:equal(h.may(scene.M, "shoot", scene.H), false)
  scene.H:act("move", { 1, 0 })
  t:equal(h.may(scene.M, "shoot", scene.H), true)
end)

test("4 picks a lock, and a 3 may be tried again", function(t)
  local scene = h.scene(t, "HD.", { D = "locked-door" })
  scene:dice(3, 4)
  scene.H:act("pick-lock", scene.D)
  t:equal(h.may(scene.H, "open", scene.D), false)
  scene.H:act("pick-lock", scene.D)
  t:equal(h.may(scene.H, "open", scene.D), true)
end)

test("a dungeon may ask for more", function(t)
  local scene = h.scene(t, "HD.", { D = { is = "locked-door", lock = { pick = 9 } } })
  scene:dice(8, 9)
  scene.H:act("pick-lock", scene.D)
  t:equal(h.may(scene.H, "open", scene.D), false)
  scene.H:act("pick-lock", scene.D)
  t:equal(h.may(scene.H, "open", scene.D), true)
end)

test("4 climbs a wall, and 3 slides back", function(t)
  local scene = h.scene(t, "H^.")
  scene:dice(3, 4)
  scene:choose("move", { 2, 0 })
  t:equal(scene.H.at, { 0, 0 })
  scene:choose("move", { 2, 0 })
  t:equal(scene.H.at, { 2, 0 })
end)

test("6 disarms a trap, and 5 sets it off", function(t)
  for face, state in pairs({ [5] = "sprung", [6] = "disarmed" }) do
    local scene = h.scene(t, "HT", { T = { is = "bucket-trap", hidden = false } })
    scene:dice(face)
    scene.H:act("disarm", scene.T)
    t:equal(scene.T.state, state)
  end
end)

test("6 jumps a chasm, and 5 falls short", function(t)
  local scene = h.scene(t, "H::.")
  t:equal(h.may(scene.H, "move", { 3, 0 }), false)
  scene:dice(5, 3, 6)
  scene.H:act("leap", { 3, 0 })
  t:equal({ scene.H.at, scene.H.hp }, { { 0, 0 }, 12 })
  scene.H:act("leap", { 3, 0 })
  t:equal({ scene.H.at, scene.H.hp }, { { 3, 0 }, 12 })
end)

test("three squares is too wide", function(t)
  t:equal(h.may(h.scene(t, "H:::.").H, "leap", { 4, 0 }), false)
end)

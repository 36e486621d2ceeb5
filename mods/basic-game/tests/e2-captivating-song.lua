-- The harpy's song. Will is +1 for Cam, +3 for Lanin, -1 for Regdar and +4 for Dothal.

local h = require("tests.helpers")

---The doors stand open with Cam before them, and Regdar just behind.
local function on_the_threshold(t)
  local scene = h.place(h.in_the_storeroom(t), { cam = { 5, 10 }, regdar = { 6, 10 } })
  game.run({ { open = "west-door" } }, {})
  scene:events(true)
  return scene
end

---Cam walks in, and the four save with these faces.
local function song(t, ...)
  local scene = on_the_threshold(t)
  scene:dice(...)
  scene:choose("move", { 5, 7 })
  return scene
end

local function captives(scene)
  local ids = {}
  for _, id in ipairs(h.PARTY) do
    if scene[id].tags.captivated then
      ids[#ids + 1] = id
    end
  end
  return ids
end

test("all four save, wherever they are: 16 resists, and 15 does not", function(t)
  t:equal(captives(song(t, 15, 13, 17, 12)), {})
  t:equal(captives(song(t, 15, 12, 16, 11)), { "lanin", "regdar", "dothal" })
  t:equal(captives(song(t, 14, 13, 17, 12)), { "cam" })
end)

test("the saves wait for the first hero in to finish moving", function(t)
  local scene = on_the_threshold(t)
  scene:choose("move", { 5, 9 })
  t:equal(#h.rolls(scene, "check"), 0)
  t:equal(song(t, 1, 20, 20, 20).cam.at, { 5, 7 })
end)

test("there is only the one round of saves", function(t)
  local scene = song(t, 20, 20, 20, 20)
  t:equal(#h.rolls(scene, "check"), 4)
  h.wait_for(scene, scene.regdar)
  scene:choose("move", { 6, 7 })
  h.next_turn(scene)
  t:equal(#h.rolls(scene, "check"), 0)
end)

---Regdar alone is caught, and is put just inside the room. His turn comes and goes with these dice.
local function regdar_walks(t, ...)
  local scene = song(t, 20, 20, 1, 20)
  scene.regdar:put({ 6, 8 })
  h.wait_for(scene, scene.lanin)
  scene:dice(...)
  scene:events(true)
  scene:end_turn()
  return scene
end

test("on 1 to 3 a captive wades, and on 4 to 6 it climbs", function(t)
  for face = 1, 6 do
    local scene = regdar_walks(t, face, 1, 1)
    t:equal(scene.regdar.at.x < 6, face <= 3, "the pool is to the west; face " .. face)
    t:equal(scene.regdar.hp < 12, face <= 3, "only the water hurts; face " .. face)
  end
  h.rolls_die(t, 6, function(face)
    regdar_walks(t, face)
  end)
end)

test("the walk is the captive's whole turn, and goes on in the next", function(t)
  local scene = song(t, 20, 20, 20, 1)
  local function far()
    return scene.dothal:cost_to({ 5, 9 })
  end
  local before = far()
  t:equal(h.turns(scene, 3), "cam lanin regdar")
  t:equal({ game.current().id, before - far() }, { "cam", 2 * 4 })
  h.turns(scene, 3)
  t:equal(captives(scene), { "dothal" })
  t:ok(scene.dothal.at.y < 10)
end)

for face, wound in pairs({ [12] = 0, [13] = 5 }) do
  test(
    "the harpy has one free attack on arrival, and it breaks the spell: " .. (wound > 0 and "hit" or "miss"),
    function(t)
      local scene = song(t, 20, 20, 1, 20)
      scene.regdar:put({ 8, 2 })
      h.wait_for(scene, scene.lanin)
      scene:dice(6, face, 5) -- her +4 against AC 17
      scene:events(true)
      scene:end_turn()
      t:ok(scene.regdar:touches(scene.harpy))
      t:equal({ #h.rolls(scene, "check"), 12 - scene.regdar.hp }, { 1, wound })
      t:equal(captives(scene), {})
      h.wait_for(scene, scene.harpy)
      t:ok(scene.harpy:can("attack", scene.regdar), "her own turn is still hers")
    end
  )
end

test("one captive's release does not free another", function(t)
  local scene = song(t, 20, 20, 1, 1)
  scene.regdar:put({ 6, 1 })
  scene:dice(1)
  scene.harpy:act("attack", scene.regdar)
  t:equal(captives(scene), { "dothal" })
end)

test("her death frees them all", function(t)
  local scene = song(t, 20, 1, 1, 1)
  scene.harpy:set_hp(0)
  t:equal(captives(scene), {})
  t:equal(h.turns(scene, 4), "cam lanin regdar dothal")
end)

test("the gang is worth 150 XP each and the harpy 150 more, and then the party may move on", function(t)
  local scene = song(t, 20, 20, 20, 20)
  h.each_has(t, scene, 150, 0)
  h.refused(t, scene.cam, "leave")
  scene.harpy:set_hp(0)
  scene.cam:act("leave")
  t:equal(game.outcome(), "victory")
  h.each_has(t, scene, 150 + 150, 0)
end)

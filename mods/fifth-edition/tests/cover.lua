-- Half, three-quarters and total cover.

local h = require("tests.helpers")

local function shot(t, map)
  local scene = h.scene(t, map, { D = { ac = 16 } })
  return h.odds(scene.H, scene.D, "Javelin", "ranged"), scene
end

test("a low wall, furniture or any creature gives +2", function(t)
  t:near(shot(t, "H...D"), 10 / 20)
  for _, map in ipairs({ "H..=D", "H..oD", "H..FD", "H..ED" }) do
    t:near(shot(t, map), 8 / 20, map)
  end
end)

test("so does a wall's corner", function(t)
  t:near(shot(t, "H....\n....D"), 10 / 20)
  t:near(shot(t, "H....\n...#.\n..##D"), 8 / 20)
end)

test("a barred window gives +5, and only the best cover counts", function(t)
  t:near(shot(t, "H..+D"), 5 / 20)
  t:near(shot(t, "H.F+=D"), 5 / 20)
end)

test("one with total cover cannot be aimed at", function(t)
  local _, scene = shot(t, "H.#.D")
  t:equal((scene.H:can("shoot", scene.D, nil, true)), false)
end)

test("cover adds to a Dexterity save, and to no other", function(t)
  local scene = h.scene(t, "H.=D")
  scene:dice(9, 9)
  h.inflict(scene.D, { save = "dex", dc = 11, damage = { fire = 1 } }, scene.H)
  h.inflict(scene.D, { save = "con", dc = 11, damage = { fire = 10 } }, scene.H)
  t:equal(scene.D.hp, 90)
end)

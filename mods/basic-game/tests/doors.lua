-- Opening, searching and listening at doors.

local h = require("tests.helpers")

local LISTENING = { H = { is = "core:door", listen = 15, sounds = { { say = "Snoring." } } } }

test("a door starts shut, and once opened stays open", function(t)
  local scene = h.scene(t, "#RH.#")
  t:ok(not scene.H.stats.open)
  scene:choose("open", scene.H)
  h.turns(scene, 3)
  t:equal(scene.H.stats.open, true)
  for _, option in ipairs(scene:options()) do
    t:ok(option.target ~= "H", option.label)
  end
end)

test("only a hero next to a door can open it", function(t)
  local scene = h.scene(t, "#DRH#")
  h.refused(t, scene.D, "open", scene.H)
  t:ok(scene.R:can("open", scene.H))
end)

test("a double door opens as one", function(t)
  local map = [[
    #R.##
    #..W.
    #..W.
  ]]
  local scene = h.scene(t, map, { W = "core:double-door" })
  scene.R:act("move", { 2, 1 })
  scene.R:act("open", scene.W)
  t:equal({ scene.W.stats.open, scene.W2.stats.open }, { true, true })
end)

test("only Cam searches a door", function(t)
  local map = [[
    .C.
    LHR
    .D.
  ]]
  local scene = h.scene(t, map)
  t:ok(scene.C:can("search", scene.H))
  for _, hero in ipairs({ scene.L, scene.R, scene.D }) do
    h.refused(t, hero, "search", scene.H)
  end
end)

test("Cam's search of a plain door shows no trap, and leaves it shut", function(t)
  local scene = h.scene(t, "#CH#")
  scene.C:act("search", scene.H)
  t:ok(h.told(scene, "no lock, and no sign of a trap"))
  t:ok(not scene.H.stats.open)
end)

for _, listener in ipairs({ { "R", "Listen", 1 }, { "C", "Wisdom", 1 }, { "L", "Wisdom", 1 }, { "D", "Wisdom", 2 } }) do
  local letter, way, bonus = unpack(listener)
  test(letter .. " listens with " .. way .. " +" .. bonus, function(t)
    for total = 14, 15 do
      local scene = h.scene(t, "#" .. letter .. "H#", LISTENING)
      scene:dice(total - bonus)
      scene[letter]:act("listen", scene.H)
      t:equal(h.told(scene, "Snoring."), total == 15)
    end
  end)
end

test("each hero may listen once", function(t)
  local scene = h.scene(t, "#RHD#", LISTENING)
  scene:dice(1)
  scene.R:act("listen", scene.H)
  h.next_turn(scene)
  h.refused(t, scene.R, "listen", scene.H)
  t:ok(scene.D:can("listen", scene.H, nil, true))
end)

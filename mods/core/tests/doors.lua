-- Keys, sealed and secret doors, and chests' loot.

local h = require("tests.helpers")

test("a shut door stops sight, and an open one does not", function(t)
  local scene = h.scene(t, "#RH.#")
  t:equal(game.sees(scene.R, { 3, 0 }), false)
  scene.R:act("open", scene.H)
  t:equal(game.sees(scene.R, { 3, 0 }), true)
end)

test("a door may start open", function(t)
  local scene = h.scene(t, "#RH.#", { cast = { H = { is = "door", open = true } } })
  t:equal(scene.R:cost_to({ 3, 0 }), 2)
  h.refused(t, scene.R, "open", scene.H)
end)

test("a key opens its lock for whoever holds it", function(t)
  local scene = h.scene(t, "#RHD#", { cast = { H = { is = "door", lock = { key = "key" } } } })
  game.spawn("core:key", scene.D)
  h.refused(t, scene.R, "open", scene.H)
  scene.D:act("open", scene.H)
  t:equal(scene.H.stats.open, true)
end)

test("a lock that names only a key can be neither picked nor forced", function(t)
  local scene = h.scene(t, "#CH#", { cast = { H = { is = "door", lock = { key = "key" } } } })
  h.refused(t, scene.C, "pick-lock", scene.H)
  h.refused(t, scene.C, "force", scene.H)
end)

test("a difficulty may be a word", function(t)
  for word, needed in pairs({ easy = 10, normal = 15, hard = 20 }) do
    local scene = h.scene(t, "#CH#", { cast = { H = { is = "door", lock = { force = word } } } })
    scene:dice(needed - 1, needed) -- Strength +0
    scene.C:act("force", scene.H)
    h.refused(t, scene.C, "open", scene.H)
    scene.C:act("force", scene.H)
    t:ok(scene.C:can("open", scene.H), word)
  end
end)

test("a sealed door yields to no key, pick or shoulder, only to a trigger", function(t)
  local scene = h.scene(t, "#VCH#", {
    cast = { H = { is = "door", sealed = true, lock = { key = "key", pick = 1, force = 1 } } },
    triggers = { { when = { used = "V" }, run = { { open = "H" } } } },
  })
  game.spawn("core:key", scene.C)
  for _, action in ipairs({ "open", "pick-lock", "force" }) do
    h.refused(t, scene.C, action, scene.H)
  end
  scene.C:act("examine", scene.V)
  t:equal(scene.H.stats.open, true)
end)

test("each hero listens at a door once", function(t)
  local scene = h.scene(t, "#RHD#")
  scene.R:act("listen", scene.H)
  h.refused(t, scene.R, "listen", scene.H)
  t:ok(scene.D:can("listen", scene.H, nil, true))
end)

local SECRET = { cast = { S = "secret-door" } }

test("a secret door is as good as wall until it is found", function(t)
  local scene = h.scene(t, "#RS.#", SECRET)
  h.refused(t, scene.R, "open", scene.S)
  h.refused(t, scene.R, "move", { 3, 0 })
  for _, option in ipairs(scene:options()) do
    t:ok(option.target ~= "S", option.label)
  end
end)

test("a normal search finds a secret door, which then opens", function(t)
  local scene = h.scene(t, "#RS.#", SECRET)
  scene:dice(12, 13) -- Search +2
  scene.R:act("search")
  t:ok(scene.S.hidden)
  scene.R:act("search")
  scene.R:act("open", scene.S)
  t:equal(scene.R:cost_to({ 3, 0 }), 2)
end)

test("a search reaches two squares, and not three", function(t)
  local scene = h.scene(t, "#S.R..S#", SECRET)
  scene:dice(20, 20)
  scene.R:act("search")
  t:equal({ scene.R:knows(scene.S), scene.R:knows(scene.S2) }, { true, false })
end)

test("a failed search reads the same whether or not there is a secret door", function(t)
  local function log(map)
    local scene, lines = h.scene(t, map, SECRET), {}
    scene:dice(1)
    scene.R:act("search")
    for index, event in ipairs(scene:events()) do
      lines[index] = { event.text, event.target, event.roll }
    end
    return lines
  end
  t:equal(log("#RS.#"), log("#R#.#"))
end)

test("whoever opens a chest gets its contents and its loot", function(t)
  local scene = h.scene(
    t,
    "#RXD#",
    { cast = { X = { is = "chest", inventory = { "key" }, loot = { { give = "basic-game:magic-boots" } } } } }
  )
  scene:dice(20)
  scene.D:act("search", scene.X)
  t:ok(h.carries(scene.D, "core:key"))
  t:ok(h.carries(scene.D, "basic-game:magic-boots"))
end)

-- Bows and crossbows.

local h = require("tests.helpers")

test("Cam's arrow hits on the Armor Class, and misses one below", function(t)
  local scene = h.scene(t, "#C....G#")
  h.next_turn(scene) -- past the round of sneak attacks
  t:equal(h.wound(scene, scene.C, "shoot", scene.G, 10), 0)
  t:equal(h.wound(scene, scene.C, "shoot", scene.G, 11, 4), 4) -- 11 + 3 meets AC 14
end)

test("Cam needs a square between", function(t)
  local scene = h.scene(t, "#GC.O#")
  h.refused(t, scene.C, "shoot", scene.G)
  t:ok(scene.C:can("shoot", scene.O))
end)

test("the archer does not", function(t)
  local scene = h.scene(t, "#AL#")
  t:equal(h.wound(scene, scene.A, "shoot", scene.L, 12, 2), 2) -- 12 + 3 meets AC 15
end)

test("a shot carries as far as sight does", function(t)
  local scene = h.scene(t, "#C..................A#")
  t:ok(scene.C:can("shoot", scene.A))
  t:ok(scene.A:can("shoot", scene.C, nil, true))
end)

test("a wall stops a shot either way", function(t)
  local scene = h.scene(t, "#C.#.A#")
  h.refused(t, scene.C, "shoot", scene.A)
  h.refused(t, scene.A, "shoot", scene.C)
end)

test("a door stops a shot until it is opened", function(t)
  local scene = h.scene(t, "#CH.G#")
  h.refused(t, scene.C, "shoot", scene.G)
  scene.C:act("open", scene.H)
  t:ok(scene.C:can("shoot", scene.G))
end)

test("a friend in the way costs nothing", function(t)
  local scene = h.scene(t, "#CRG#")
  t:equal(h.attack_bonus(scene, scene.C, scene.G, "shoot"), 3)
end)

test("the other heroes have nothing to shoot with", function(t)
  local scene = h.scene(t, "#LRD..G#")
  for _, hero in ipairs({ scene.L, scene.R, scene.D }) do
    h.refused(t, hero, "shoot", scene.G)
  end
end)

test("under the advanced rules the archer needs a square between too", function(t)
  local scene = h.scene(t, "#RA..#", nil, { set = { ["basic-game.rules"] = "advanced" } })
  h.refused(t, scene.A, "shoot", scene.R)
  scene.R:put({ 4, 0 })
  t:ok(scene.A:can("shoot", scene.R, nil, true))
end)

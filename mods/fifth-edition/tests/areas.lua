-- Cones, spheres, lines and cubes.

local h = require("tests.helpers")

local ROOM = string.rep(".............\n", 6) .. "......H......\n" .. string.rep(".............\n", 6)

test("each shape covers what a ruler would show", function(t)
  local scene = h.scene(t, ROOM)
  local function count(form, length, x, y)
    local _, squares = scene:require("core").catch_at(scene.H, game.square(x, y), { form = form, length = length })
    return #squares
  end
  t:equal(count("wedge", 3, 9, 6), 1 + 3 + 3, "a 15-foot cone is 15 feet wide at its end")
  t:equal(count("wedge", 3, 8, 8), 6)
  t:equal(count("sphere", 4, 6, 6), 49, "a 20-foot sphere covers 50.3 squares of floor")
  t:equal(count("line", 6, 7, 6), 6)
  t:equal({ count("cube", 4, 3, 3), count("wave", 3, 7, 6), count("around", 2, 6, 6) }, { 16, 9, 24 })
end)

test("a breath is rolled once, and each saves for half", function(t)
  local scene = h.scene(t, "Y...H..H.H\n......F...", { H = { hp = 60 }, F = { hp = 60 } })
  scene:dice(9, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 2, 10, 9)
  scene.Y:act("power", scene.H)
  local lost = { 60 - scene.H.hp, 60 - scene.H2.hp, 60 - scene.F.hp }
  table.sort(lost)
  t:equal({ lost, scene.H3.hp }, { { 20, 41, 41 }, 60 })
end)

test("it cannot be aimed past its length, and a wall stops it", function(t)
  local scene = h.scene(t, "Y..H....F\n..#......\n..#H.....")
  t:equal((scene.Y:can("power", scene.F, nil, true)), false)
  t:equal(scene:require("core").catch(scene.H2, scene.Y, { form = "wedge", length = 6 }), nil)
end)

test("a save halves before resistance does", function(t)
  local scene = h.scene(t, "HD", { D = { resistances = "fire" } })
  scene:dice(20)
  h.inflict(scene.D, { save = "dex", dc = 10, damage = { fire = 27, cold = 9 }, half = true })
  t:equal(scene.D.hp, 100 - 6 - 4)
end)

test("it catches one who is down", function(t)
  local scene = h.scene(t, "Y..FH\n.....", { F = { hp = 90 }, H = { hp = 90 } })
  scene.H:set_hp(0)
  scene.Y:act("power", scene.F)
  t:equal(scene.H.stats.death_failures, 1)
end)

test("the tooltip has the area, and each victim's odds", function(t)
  local scene = h.scene(t, "Y..H\n....")
  h.start(scene, scene.Y)
  local odds = scene:forecast("power H with Y-poison-breath")
  t:equal(odds[1].kind, "area")
  t:near(odds[2].chance, 11 / 20)
  t:near(odds[3].mean, 42)
end)

test("a step with no DC has its caster's", function(t)
  local scene = h.scene(t, "HD", { H = { casts_with = "wis", scores = { wis = 16 } } })
  scene:dice(12, 13)
  h.inflict(scene.D, { save = "wis", damage = { radiant = 1 } }, scene.H)
  h.inflict(scene.D, { save = "wis", damage = { radiant = 10 } }, scene.H)
  t:equal(scene.D.hp, 99)
end)

test("the one roll is shared even if the first victim is immune", function(t)
  local scene = h.scene(t, "HDEE", { D = { immunities = "fire" } })
  scene:dice(3, 4, 6, 6, 6, 6)
  h.inflict(nil, { who = { side = "monsters" }, damage = { fire = "2d6" } })
  t:equal({ scene.D.hp, scene.E.hp, scene.E2.hp }, { 100, 93, 93 })
end)

-- What a hero's bot makes of this game's dice.

local h = require("tests.helpers")

local function play(scene, choices)
  for _ = 1, choices do
    scene:bot()
  end
end

test("a Fireball is thrown at a big foe, and kept off friends", function(t)
  local function casts(map, hp)
    local scene = h.scene(t, map, { H = h.hero({ "fireball-spell" }, { warrior = "d4" }), M = h.monster({ hp = hp }) })
    scene:dice(6, 1)
    scene:bot()
    return scene.M.hp < hp
  end
  t:equal(casts("H.........M", 50), true)
  t:equal(casts("H........F.\n.........FM\n.........FF", 50), false)
end)

test("between battles it bandages a gash, and learns a scroll", function(t)
  local scene = h.scene(t, "H", { H = h.hero({ "bandage", "dazzle-scroll" }) })
  scene.H:set_hp(8)
  play(scene, 3)
  t:equal(h.carried(scene.H), { "known-spell" })
end)

test("the best Explorer gets the trap", function(t)
  local cast = { H = h.hero({}, { explorer = "d4" }), T = { is = "boot-trap", hidden = false } }
  local scene = h.scene(t, "..HT\n...F", cast)
  scene:dice(12)
  play(scene, 3)
  t:equal(scene.T.state, "disarmed")
end)

test("with nowhere else to go, it jumps the chasm", function(t)
  local scene = h.scene(t, "H..::.")
  scene:dice(6)
  for _ = 1, 10 do
    if scene.H.at.x < 5 then
      scene:bot()
    end
  end
  t:equal(scene.H.at, { 5, 0 })
end)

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

test("an archer who finds a sword keeps the bow", function(t)
  local cast = { H = h.hero({ "bow", "sword" }, { warrior = "d8" }), F = h.hero({}, { warrior = "d12" }) }
  local scene = h.scene(t, "HF", cast)
  play(scene, 4)
  t:ok(table.find(h.carried(scene.H), "bow"))
end)

test("a wizard still casts at a monster that began asleep, and does not punch it", function(t)
  local wizard = h.hero({ h.stuff("lightning-spell", "d12") }, { warrior = "d4" })
  local scene = h.scene(t, "H...M", { H = wizard, M = h.monster({ asleep = "easy" }) })
  game.run({ { damage = { amount = 1, who = "target" } } }, { target = scene.M })
  scene:dice(12, 7)
  play(scene, 2)
  t:equal(scene.M.hp, 50 - 1 - 7)
end)

test("a monster too big for the passage that it is shot from gets out of sight", function(t)
  local map = "#####.......\n#####.......\nH........M..\n#####.......\n#####......."
  local cast = { H = h.hero({ "bow" }), M = { is = "young-dragon", hp = 500, inventory = {} } }
  local scene = h.scene(t, map, cast)
  t:equal(game.sees(scene.H, scene.M), true)
  for _ = 1, 12 do
    scene:end_turn()
    while game.current() == scene.M do
      scene:bot()
    end
  end
  t:equal(game.sees(scene.H, scene.M), false)
end)

test("holy water is thrown at an undead foe who is hard to hit, and kept from the living", function(t)
  local function flasks_left(foe)
    local scene = h.scene(t, "H..M", { H = h.hero({ "holy-water" }), M = foe })
    scene:bot()
    return #h.carried(scene.H)
  end
  t:equal(flasks_left({ is = "bone-knight" }), 0)
  t:equal(flasks_left(h.monster({ hp = 30 })), 1)
end)

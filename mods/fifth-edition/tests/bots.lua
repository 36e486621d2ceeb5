-- What bots work out for themselves, with no tactics.

local h = require("tests.helpers")

local ARCHER = { inventory = { "longbow" }, scores = { str = 8, dex = 18 } }

test("a dragon walks to where its breath catches the party", function(t)
  local row = ("."):rep(16)
  local map = table.concat({ row, row, "Y...........HF..", row, row, row }, "\n")
  local scene = h.scene(t, map, { H = { hp = 90 }, F = { hp = 90 } })
  h.start(scene, scene.Y)
  h.bot_turn(scene)
  t:ok(scene.H.hp < 90 and scene.F.hp < 90)
  t:ok(h.count(scene, "Poison Breath") > 0)
end)

test("a shooter who cannot come nearer shoots at long range", function(t)
  local scene = h.scene(t, "H" .. ("."):rep(19) .. "D", { H = { inventory = { "dart" }, speeds = { walk = 0 } } })
  scene.D:put({ 10, 0 })
  h.start(scene, scene.H)
  scene:dice(20, 20, 2, 2)
  h.bot_turn(scene)
  t:ok(scene.D.hp < 100)
end)

test("an archer leaves a sleeper for the foe that is awake", function(t)
  local scene = h.scene(t, "B....H....O\n...........", { H = ARCHER })
  scene.B:apply("asleep", { rounds = 10 })
  h.start(scene, scene.H)
  scene:dice(8, 4)
  h.bot_turn(scene)
  t:equal({ scene.B.hp, scene.O.hp < 15 }, { 59, true })
end)

-- In chain mail, to dodge would save a quarter of the ogre's 13. The sword deals three quarters of its 7.5.
test("a fighter does not dodge as if each kobold were an ogre", function(t)
  local changes = { H = { inventory = { "longsword", "chain-mail" } }, K = { is = "kobold" } }
  local scene = h.scene(t, "F..HB....KK\n.........KK", changes)
  h.start(scene, scene.H)
  h.bot_turn(scene)
  t:equal(scene.H.tags.dodging, nil)
  t:equal(h.count(scene, "hits Ogre") + h.count(scene, "misses Ogre"), 1)
end)

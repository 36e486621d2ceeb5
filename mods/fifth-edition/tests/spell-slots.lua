-- Slots, cantrips, higher slots, and the limit on a bonus-action spell.

local c = require("tests.casting")
local h = require("tests.helpers")

test("a spell takes a slot of its level or higher, a cantrip none, and a long rest brings them back", function(t)
  local scene = c.scene(t, "H.D", { "guiding-bolt", "fire-bolt", "scorching-ray" }, { H = { spell_slots = { 1, 1 } } })
  c.cast(scene, "guiding-bolt", scene.D, 1)
  t:equal({ c.slots(scene, scene.H, 1), c.slots(scene, scene.H, 2) }, { 0, 1 })
  c.cast(scene, "guiding-bolt", scene.D, 1)
  t:equal({ c.can(scene, "guiding-bolt", scene.D), c.can(scene, "scorching-ray", scene.D) }, { false, false })
  t:ok(c.can(scene, "fire-bolt", scene.D))
  game.run({ "short-rest" })
  t:equal(c.slots(scene, scene.H, 1), 0)
  game.run({ "rest" })
  t:equal({ c.slots(scene, scene.H, 1), c.slots(scene, scene.H, 2) }, { 1, 1 })
end)

test("a cantrip gains a die at the fifth, eleventh and seventeenth levels", function(t)
  for level, dice in pairs({ [4] = 1, [5] = 2, [10] = 2, [11] = 3, [17] = 4 }) do
    local scene = c.scene(t, "H.D", { "fire-bolt" }, { H = { casting = { ability = "int", level = level } } })
    c.cast(scene, "fire-bolt", scene.D, 15, c.all(dice, 7))
    t:equal(scene.D.hp, 100 - 7 * dice)
  end
end)

test("a higher slot adds dice, which a critical hit doubles, and only to that casting", function(t)
  local scene = c.scene(t, "HD", { "inflict-wounds" })
  scene:answer(3)
  c.cast(scene, "inflict-wounds", scene.D, 20, c.all(10, 2))
  t:equal({ scene.D.hp, c.slots(scene, scene.H, 3) }, { 80, 2 })
  c.cast(scene, "inflict-wounds", scene.D, 15, 1, 1, 1)
  t:equal(scene.D.hp, 77)
end)

test("a raised area is still rolled once", function(t)
  local scene = c.scene(t, "HDE", { "burning-hands" })
  scene:answer(2)
  c.cast(scene, "burning-hands", scene.D, 1, 5, 5, 5, 5, 1)
  t:equal({ scene.D.hp, scene.E.hp }, { 80, 80 })
end)

test("a higher slot adds darts and targets", function(t)
  local scene = c.scene(t, "H.D", { "magic-missile" })
  scene:answer(3)
  c.cast(scene, "magic-missile", scene.D, c.all(5, 1))
  t:equal(scene.D.hp, 90)
  scene = c.scene(t, "H.OO", { "hold-person" })
  scene:answer(3)
  c.cast(scene, "hold-person", scene.O, 1, 1)
  t:ok(scene.O.tags.paralyzed and scene.O2.tags.paralyzed)
end)

test("a bonus-action spell shares its turn only with a cantrip", function(t)
  local known = { "shield-of-faith", "guiding-bolt", "fire-bolt" }
  local function after(spell, aim)
    local scene = c.scene(t, "H.D", known)
    scene:choose("cast", scene[aim], game.def("fifth-edition:" .. spell))
    return scene
  end
  local scene = after("shield-of-faith", "H")
  t:equal({ c.can(scene, "guiding-bolt", scene.D), c.can(scene, "fire-bolt", scene.D) }, { false, true })
  h.wait_for(scene, scene.H)
  t:ok(c.can(scene, "guiding-bolt", scene.D))
  scene = after("guiding-bolt", "D")
  t:equal(c.can(scene, "shield-of-faith", scene.H), false)
  scene = after("fire-bolt", "D")
  t:ok(c.can(scene, "shield-of-faith", scene.H))
end)

test("a stat block's own DC and bonus stand", function(t)
  local own = { casting = { ability = "wis", dc = 17, to_hit = 0 } }
  local scene = c.scene(t, "H.D", { "fire-bolt", "sacred-flame" }, { H = own })
  c.cast(scene, "fire-bolt", scene.D, 9)
  c.cast(scene, "sacred-flame", scene.D, 16, 3)
  t:equal(scene.D.hp, 97)
end)

test("an innate caster has so many a day", function(t)
  local innate = { is = "sellsword", spells = { { spell = "magic-missile", uses = 2 } } }
  local scene = h.scene(t, "H.D", { H = innate })
  h.start(scene, scene.H)
  c.cast(scene, "magic-missile", scene.D)
  t:ok(c.can(scene, "magic-missile", scene.D))
  c.cast(scene, "magic-missile", scene.D)
  t:equal(c.can(scene, "magic-missile", scene.D), false)
end)

test("a first-level wizard's spells say that there are two slots, and a cantrip needs none", function(t)
  local scene = t:scene({ map = "W", cast = { W = "wizard-1" } })
  local uses_left = scene:require("core").uses_left
  t:equal(tostring(uses_left(scene.W, game.def("magic-missile"))), "Level 1 · 2 slots")
  t:equal(uses_left(scene.W, game.def("fire-bolt")), "At will")
end)

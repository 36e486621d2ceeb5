-- Its die becomes a pool that wounds wear away. Once a battle.

local h = require("tests.helpers")

local function shielded(t, inventory)
  local scene = h.scene(t, "HFM.", { H = h.hero({ h.stuff("magic-shield-spell", "d10") }), F = h.hero(inventory) })
  h.cast(scene, scene.H, scene.F, 6, 8)
  return scene
end

test("a shield of 8 stops 5, then 3 of the next 5, and then nothing", function(t)
  local scene = shielded(t)
  for _, through in ipairs({ 0, 2, 5 }) do
    t:equal(h.wound(scene, scene.M, "attack", scene.F, 4, 5), through)
  end
end)

test("a wound of exactly 8 uses it up", function(t)
  local scene = shielded(t)
  t:equal(h.wound(scene, scene.M, "attack", scene.F, 4, 8), 0)
  t:equal(scene.F:effect("shielded"), nil)
end)

test("armor is rolled first, and spares the shield", function(t)
  local scene = shielded(t, { "armor" })
  t:equal(h.wound(scene, scene.M, "attack", scene.F, 4, 7, 5), 0)
  t:equal(h.wound(scene, scene.M, "attack", scene.F, 4, 8, 1), 1)
end)

test("it guards one person, once a battle, and that may be the caster", function(t)
  local scene = shielded(t)
  t:equal(game.damage({ target = scene.H, amount = 3 }).total, 3)
  t:equal(h.may(scene.H, "cast", scene.H), false)
  h.next_battle(scene, { 3, 0 })
  h.cast(scene, scene.H, scene.H, 6, 3)
  t:equal(game.damage({ target = scene.H, amount = 4 }).total, 1)
end)

-- Its die in hit points, to one person. Once a battle, and once between battles.

local h = require("tests.helpers")

local function wounded(t)
  local scene = h.scene(t, "HF.M.", { H = h.hero({ h.stuff("healing-spell", "d10") }) })
  scene.H:set_hp(2)
  scene.F:set_hp(2)
  return scene
end

test("only the one chosen is healed", function(t)
  local scene = wounded(t)
  h.cast(scene, scene.H, scene.F, 6, 10)
  t:equal({ scene.F.hp, scene.H.hp }, { 12, 2 })
end)

test("it stops at the maximum", function(t)
  local scene = wounded(t)
  scene.F:set_hp(13)
  h.cast(scene, scene.H, scene.F, 6, 10)
  t:equal(scene.F.hp, 15)
end)

test("once in a battle, once after it, and once in the next", function(t)
  local scene = wounded(t)
  h.cast(scene, scene.H, scene.F, 6, 1)
  t:equal(h.may(scene.H, "cast", scene.H), false)
  scene.M:set_hp(0)
  h.cast(scene, scene.H, scene.F, 2, 1)
  t:equal(h.may(scene.H, "cast", scene.H), false)
  h.next_battle(scene, { 4, 0 })
  h.cast(scene, scene.H, scene.F, 6, 1)
  t:equal(scene.F.hp, 5)
end)

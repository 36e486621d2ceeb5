-- Its die in damage, shared out as the caster likes. Every turn.

local h = require("tests.helpers")

local function caster(t, map)
  return h.scene(t, map, { H = h.hero({ h.stuff("lightning-spell", "d10") }) })
end

test("a lone foe takes it all, turn after turn", function(t)
  local scene = caster(t, "H..M")
  h.cast(scene, scene.H, scene.M, 6, 10)
  h.cast(scene, scene.H, scene.M, 6, 3)
  t:equal(scene.M.hp, 50 - 13)
end)

test("9 can be shared as 2, 3 and 4", function(t)
  local scene = caster(t, "H.MMM")
  scene:answer(2, scene.M3.id, 4)
  h.cast(scene, scene.H, scene.M, 6, 9)
  t:equal({ scene.M.hp, scene.M2.hp, scene.M3.hp }, { 48, 47, 46 })
end)

test("or all go to one of several", function(t)
  local scene = caster(t, "H.MM")
  scene:answer(9)
  h.cast(scene, scene.H, scene.M2, 6, 9)
  t:equal({ scene.M.hp, scene.M2.hp }, { 50, 41 })
end)

test("none of it goes through a wall", function(t)
  local scene = caster(t, "M.H#M")
  scene.M:set_hp(1)
  h.cast(scene, scene.H, scene.M, 6, 9)
  t:equal({ scene.M.hp, scene.M2.hp }, { 0, 50 })
end)

test("a bot spends just enough on each", function(t)
  local scene = caster(t, "H.MM")
  scene.M:set_hp(3)
  h.cast(scene, scene.H, scene.M, 6, 9)
  t:equal({ scene.M.hp, scene.M2.hp }, { 0, 44 })
end)

-- Before another's roll, its die is added for a friend or taken from a foe. The dice fall Wizard, roll, Luck.

local h = require("tests.helpers")

local function lucky(t)
  return h.scene(t, "FMH", { H = h.hero({ h.stuff("luck-spell", "d10") }) })
end

test("a friend's 1 and Luck's 3 hit, but 1 and 2 do not", function(t)
  for luck, wound in pairs({ [2] = 0, [3] = 4 }) do
    local scene = lucky(t)
    scene:answer("cast")
    t:equal(h.wound(scene, scene.F, "attack", scene.M, 6, 1, luck, 4), wound)
  end
end)

test("a foe's 8 less 5 misses, but 8 less 4 hits", function(t)
  for luck, wound in pairs({ [5] = 0, [4] = 2 }) do
    local scene = lucky(t)
    scene:answer("cast")
    t:equal(h.wound(scene, scene.M, "attack", scene.F, 6, 8, luck, 2), wound)
  end
end)

test("it needs its Wizard roll", function(t)
  local scene = lucky(t)
  scene:answer("cast")
  t:equal(h.wound(scene, scene.F, "attack", scene.M, 5, 3, 10), 0)
end)

test("it is not offered for the caster's own roll, nor cast as an action", function(t)
  local scene = lucky(t)
  t:equal(h.may(scene.H, "cast", nil, scene.H.inventory[1]), false)
  scene:answer("cast")
  t:equal(h.wound(scene, scene.H, "attack", scene.M, 6, 1), 1)
end)

test("it costs the next action but not the move, and then comes back in a new round", function(t)
  local scene = lucky(t)
  scene:answer("cast", "cast")
  h.wound(scene, scene.F, "attack", scene.M, 6, 1, 1)
  h.wait_for(scene, scene.H)
  t:equal((scene.H:can("attack", scene.M)), false)
  t:equal(scene:require("core").movement_left(scene.H), 6)
  t:equal(h.wound(scene, scene.F, "attack", scene.M, 6, 1), 1, "a second offer in the round")
  h.wait_for(scene, scene.F)
  t:equal(h.wound(scene, scene.F, "attack", scene.M, 6, 1, 3, 4), 4)
end)

test("saying no costs nothing", function(t)
  local scene = lucky(t)
  scene:answer("pass")
  t:equal(h.wound(scene, scene.F, "attack", scene.M, 3), 0)
  h.wait_for(scene, scene.H)
  t:equal((scene.H:can("attack", scene.M)), true)
end)

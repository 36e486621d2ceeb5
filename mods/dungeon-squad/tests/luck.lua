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

local function question(scene, actor, action, target)
  return h.question(scene, function()
    actor:act(action, target)
  end)
end

test("a Wizard d6 is asked in a battle, and a d4, which cannot roll 6, is not", function(t)
  for wizard, asked in pairs({ d4 = false, d6 = true }) do
    local scene = h.scene(t, "FMH", { H = h.hero({ "luck-spell" }, { wizard = wizard }) })
    t:equal(question(scene, scene.F, "attack", scene.M) ~= nil, asked, wizard)
  end
end)

test("the question says who is attacking whom", function(t)
  local scene = lucky(t)
  t:ok(question(scene, scene.M, "attack", scene.F):find("Goblin is about to attack Recruit", 1, true))
end)

test("a lock that can be tried again is asked about only in a battle, or if it is beyond the die", function(t)
  for _, case in ipairs({ { "DFH.", 12, false }, { "DFH.", 13, true }, { "DFHM", 12, true } }) do
    local cast = { H = h.hero({ "luck-spell" }), D = { is = "locked-door", lock = { pick = case[2] } } }
    local scene = h.scene(t, case[1], cast)
    t:equal(question(scene, scene.F, "pick-lock", scene.D) ~= nil, case[3], case[1] .. case[2])
  end
end)

test("Stop asking holds until the battle is over", function(t)
  for _, new_battle in ipairs({ false, true }) do
    local scene = h.scene(t, "HFM\n...", { H = h.hero({ "luck-spell" }) })
    scene:answer("later")
    h.wound(scene, scene.F, "attack", scene.M, 1)
    h.turns(scene, 3)
    local foe = new_battle and h.next_battle(scene, { 1, 1 }) or scene.M
    t:equal(question(scene, scene.F, "attack", foe) ~= nil, new_battle)
  end
end)

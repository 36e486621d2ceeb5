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

-- On any roll that is not a check, the dice fall Wizard, Luck, roll.

local function with_friend(t, inventory, map)
  local cast = { H = h.hero({ h.stuff("luck-spell", "d10") }), F = h.hero(inventory) }
  return h.scene(t, map or "FMH", cast)
end

test("it adds to a friend's damage", function(t)
  local scene = with_friend(t, { "sword" })
  scene:answer("pass", "cast")
  t:equal(h.wound(scene, scene.F, "attack", scene.M, 12, 6, 7, 2), 2 + 7)
end)

test("it comes off a foe's damage, down to nothing", function(t)
  for luck, wound in pairs({ [3] = 5 - 3, [9] = 0 }) do
    local scene = with_friend(t, {})
    scene:answer("pass", "cast")
    t:equal(h.wound(scene, scene.M, "attack", scene.F, 8, 6, luck, 5), wound)
  end
end)

test("it adds to a healing potion, and to the Healing spell", function(t)
  local scene = with_friend(t, { "healing-potion" })
  scene.F:set_hp(1)
  scene:answer("cast")
  scene:dice(6, 7, 2)
  scene.F:act("use")
  t:equal(scene.F.hp, 1 + 2 + 7)
  scene = with_friend(t, { "healing-spell" })
  scene.F:set_hp(1)
  scene:answer("pass", "cast")
  h.cast(scene, scene.F, scene.F, 6, 6, 7, 2)
  t:equal(scene.F.hp, 1 + 2 + 7)
end)

test("on a Fireball it is part of the roll, which is tripled and splashes", function(t)
  local scene = with_friend(t, { "fireball-spell" }, "FH.MM")
  scene:answer("pass", "cast")
  h.cast(scene, scene.F, scene.M, 6, 6, 7, 2)
  t:equal({ scene.M.hp, scene.M2.hp }, { 50 - 3 * (2 + 7), 50 - (2 + 7) })
end)

test("it adds to the points of Lightning, Dazzle and a Magic Shield", function(t)
  local function cast(spell, target)
    local scene = with_friend(t, { spell })
    scene:answer("pass", "cast")
    h.cast(scene, scene.F, scene[target], 6, 6, 7, 1)
    return scene
  end
  t:equal(cast("lightning-spell", "M").M.hp, 50 - (1 + 7))
  t:ok(cast("dazzle-spell", "M").M:effect("dazzled"), "a 1 alone is too little for a man-sized foe")
  t:equal(cast("magic-shield-spell", "F").F:effect("shielded").data, 1 + 7)
end)

test("it can take all the points from a foe's Lightning", function(t)
  local scene = h.scene(t, "FMH", { H = h.hero({ h.stuff("luck-spell", "d10") }), M = "goblin-hexer" })
  scene:answer("pass", "cast")
  scene:dice(6, 6, 7, 2)
  scene.M:act("cast", scene.F, "lightning")
  t:equal({ scene.F.hp, scene.H.hp }, { 15, 15 })
end)

test("it adds to holy water", function(t)
  local cast = { H = h.hero({ "luck-spell" }), F = h.hero({ "holy-water" }), M = { is = "zombie", hp = 50 } }
  local scene = h.scene(t, "FMH", cast)
  scene:answer("cast")
  scene:dice(6, 5, 2)
  scene.F:act("use")
  t:equal(scene.M.hp, 50 - (2 + 5))
end)

test("it adds to a friend's armor against a trap", function(t)
  local scene = with_friend(t, { "armor" }, "FH")
  scene:answer("cast")
  scene:dice(8, 1, 2, 3) -- The trap, the armor, Wizard and Luck.
  game.run({ { spring = "self" } }, { actor = scene.F, self = game.spawn("boot-trap", scene.F.at) })
  t:equal(scene.F.hp, 15 - (8 - 1 - 3))
end)

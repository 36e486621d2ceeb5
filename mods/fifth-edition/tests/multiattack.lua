-- Mixed attacks, and what comes with a hit.

local h = require("tests.helpers")

local function can(scene, actor, action, weapon)
  return (actor:can(action, scene.H, h.item(actor, weapon)))
end

local CAPTAIN = {
  attacks = {
    blade = { to_hit = 5, damage = { slashing = 1 } },
    knife = { to_hit = 5, reach = 5, range = { 20, 60 }, damage = { piercing = 1 } },
    kick = { to_hit = 5, damage = { bludgeoning = 1 } },
  },
  multiattack = { { blade = 2, knife = 1 }, { knife = 2 } },
}

test("a troll has one bite and two claws, in any order", function(t)
  local scene = h.scene(t, "HT.\n...", { H = { hp = 200 } })
  h.start(scene, scene.T)
  scene:choose("attack", scene.H, h.item(scene.T, "Claw"))
  scene:choose("attack", scene.H, h.item(scene.T, "Bite"))
  t:equal({ can(scene, scene.T, "attack", "Bite"), (scene.T:can("grapple", scene.H)) }, { false, false })
  scene:choose("attack", scene.H, h.item(scene.T, "Claw"))
  t:equal(can(scene, scene.T, "attack", "Claw"), false)
end)

test("one choice makes them all, and what is left when a foe falls can go to another", function(t)
  local scene = h.scene(t, "HT.\nF..", { H = { hp = 12 } })
  h.start(scene, scene.T)
  scene:dice(15, 1, 15, 2, 2, 15, 1, 1)
  scene:choose("multiattack", scene.H)
  scene:choose("attack", scene.F, h.item(scene.T, "Claw"))
  t:equal({ scene.H.hp, scene.F.hp, (scene.T:can("attack", scene.F)) }, { 0, 28 - 6, false })
end)

test("of alternatives, the blows must all fit one", function(t)
  local scene = h.scene(t, "HD", { D = CAPTAIN })
  h.start(scene, scene.D)
  scene:choose("attack", scene.H, h.item(scene.D, "Knife"))
  t:ok(can(scene, scene.D, "attack", "Blade"))
  scene:choose("shoot", scene.H, h.item(scene.D, "Knife"))
  t:equal(can(scene, scene.D, "attack", "Blade"), false)
  h.start(scene, scene.D)
  scene:choose("attack", scene.H, h.item(scene.D, "Kick"))
  t:equal(can(scene, scene.D, "attack", "Blade"), false, "a kick is in neither")
end)

test("a routine that names no attack is an error", function(t)
  t:fails(function()
    h.scene(t, "HD", { D = { multiattack = { slap = 2 } } })
  end, "`slap`")
end)

test("a bot makes all its attacks", function(t)
  local scene = h.scene(t, "H..T.\n.....", { H = { hp = 200, ac = 1 } })
  h.start(scene, scene.T)
  scene:dice(10, 1, 10, 1, 1, 10, 1, 1)
  h.bot_turn(scene)
  t:equal(scene.H.hp, 200 - 5 - 6 - 6)
end)

test("a wolf's bite knocks down one who fails a save", function(t)
  local scene = h.scene(t, "HW")
  h.strike(scene, scene.W, scene.H, "Bite", 15, 1, 1, 6)
  t:equal(scene.H.tags.prone, nil)
  h.strike(scene, scene.W, scene.H, "Bite", 15, 1, 1, 5)
  t:ok(scene.H.tags.prone)
end)

test("a spider's poison is halved by a save, is not doubled by a critical hit, and does not kill", function(t)
  local scene = h.scene(t, "HS.\nF..")
  t:equal(h.strike(scene, scene.S, scene.H, "Bite", 20, 1, 1, 7, 4, 5), 5 + 4)
  h.strike(scene, scene.S, scene.H, "Bite", 15, 1, 6, 8, 8)
  t:equal({ scene.H.hp, scene.H.stats.stable, scene.H.tags.paralyzed }, { 0, true, true })
end)

test("a web does no damage, and holds until a Strength check tears it", function(t)
  local scene = h.scene(t, "H..S.\n.....")
  t:equal({ h.strike(scene, scene.S, scene.H, "Web", 15), scene.H.tags.restrained }, { 0, true })
  scene:dice(8, 9)
  scene.H:act("escape")
  t:ok(scene.H.tags.restrained)
  scene.H:act("escape")
  t:equal(scene.H.tags.restrained, nil)
end)

test("a bot that is held out of reach tries to get free", function(t)
  local scene = h.scene(t, "H..S.\n.....", { H = { inventory = { "longsword" } } })
  h.start(scene, scene.H)
  h.strike(scene, scene.S, scene.H, "Web", 15)
  scene:dice(20)
  scene:bot()
  t:equal(scene.H.tags.restrained, nil)
end)

test("a hit can grapple and restrain, until the victim escapes or the grappler falls", function(t)
  local grip = { condition = { "grappled", "restrained" }, escape = 14, largest = "medium" }
  local scene = h.scene(t, "HD.E", { D = { attacks = { coil = { to_hit = 9, on_hit = grip } } } })
  h.strike(scene, scene.D, scene.H, "Coil", 15)
  t:ok(scene.H.tags.grappled and scene.H.tags.restrained)
  scene:dice(9) -- Athletics, at +5
  scene.H:act("escape")
  t:equal({ scene.H.tags.grappled, scene.H.tags.restrained }, {})
  h.strike(scene, scene.D, scene.H, "Coil", 15)
  scene.D:set_hp(0)
  t:equal({ scene.H.tags.grappled, scene.H.tags.restrained }, {})
end)

test("Frightful Presence comes first, and never works twice on one who has saved", function(t)
  local scene =
    h.scene(t, "HR..\nF...\n....", { H = { hp = 200 }, R = { legendary = { actions = 1, options = { tail = 2 } } } })
  h.start(scene, scene.R)
  scene:dice(18, 17, 1, 1, 1)
  scene:choose("multiattack", scene.H)
  t:equal({ scene.F.tags.frightened, scene.H.tags.frightened, h.count(scene, "misses") }, { true, nil, 3 })
  t:equal((scene.R:can("power", scene.H, h.item(scene.R, "Frightful Presence"), true)), false)
end)

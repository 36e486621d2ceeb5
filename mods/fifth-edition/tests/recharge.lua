-- Recharge, and uses a day.

local h = require("tests.helpers")

local function with_specials(t, specials)
  local scene = h.scene(t, "HD", { D = { specials = specials } })
  return scene, function(name)
    return (scene.D:can("power", scene.H, h.item(scene.D, name), true))
  end
end

test("a breath comes back on a 5 or a 6, as its user's turn starts", function(t)
  local scene = h.scene(t, "Y..H\n....", { H = { hp = 200 } })
  h.start(scene, scene.Y, scene.H)
  scene:choose("power", scene.H)
  scene:dice(4)
  h.wait_for(scene, scene.Y)
  t:equal({ scene.Y:can("power", scene.H) }, { false, "It has yet to recharge" })
  scene:dice(5)
  h.wait_for(scene, scene.Y)
  t:ok(scene.Y:can("power", scene.H))
end)

test("an attack can need it too", function(t)
  local scene = h.scene(t, "S..H\n....")
  scene.S:act("shoot", scene.H)
  t:equal((scene.S:can("shoot", scene.H, nil, true)), false)
end)

test("uses a day come back with a long rest, and uses `per: rest` with a short one", function(t)
  local scene, can = with_specials(t, { glare = { uses = 2 }, howl = { uses = 1, per = "rest" } })
  for _, name in ipairs({ "Glare", "Glare", "Howl" }) do
    scene.D:act("power", scene.H, h.item(scene.D, name))
  end
  t:equal({ can("Glare"), can("Howl") }, { false, false })
  scene.D:set("side", "heroes")
  game.run({ "short-rest" })
  scene.D:set("side", "monsters")
  t:equal({ can("Glare"), can("Howl") }, { false, true })
  scene.D:set("side", "heroes")
  game.run({ "rest" })
  scene.D:set("side", "monsters")
  t:ok(can("Glare"))
end)

test("two breaths can share one recharge", function(t)
  local scene, can = with_specials(t, { fire = { recharge = 5 }, sleep = { shares = "fire" } })
  scene.D:act("power", scene.H, h.item(scene.D, "Sleep"))
  t:equal({ can("Fire"), can("Sleep") }, { false, false })
end)

test("a special can be done to its user, as a bonus action", function(t)
  local scene =
    with_specials(t, { fade = { on_self = true, takes = "bonus-action", uses = 1, condition = "invisible" } })
  h.start(scene, scene.D)
  scene:choose("use")
  t:equal({ scene.D.tags.invisible, (scene.D:can("attack", scene.H)), h.count(scene, "uses: Fade") }, { true, true, 1 })
end)

test("a bot breathes on a group", function(t)
  local scene = h.scene(t, "Y....HH\n.....HH")
  h.start(scene, scene.Y)
  h.bot_turn(scene)
  t:equal(h.count(scene, "Constitution save"), 4)
end)

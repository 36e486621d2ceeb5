-- Death saves, damage while down, and healing.

local h = require("tests.helpers")

---A fight in which the hero H has just fallen, and its friend F is to act.
local function fallen(t, changes)
  local scene = h.scene(t, "FHD", changes)
  h.start(scene, scene.F, scene.H, scene.D)
  h.hurt(scene.H, scene.H.hp)
  return scene, scene:require("fifth-edition")
end

local function roll_saves(scene, ...)
  for _, face in ipairs({ ... }) do
    scene:dice(face)
    h.wait_for(scene, scene.F)
  end
end

test("three saves of 10 make a hero stable, and it rolls no more", function(t)
  local scene = fallen(t)
  roll_saves(scene, 10, 9, 19, 9, 10)
  scene:events()
  h.wait_for(scene, scene.F)
  t:equal({ scene.H.stats.stable, scene.H.hp, h.count(scene, "Death save") }, { true, 0, 0 })
end)

test("three failures kill, and a 1 counts twice", function(t)
  local scene, five = fallen(t)
  roll_saves(scene, 1, 15)
  t:equal(five.is_dead(scene.H), false)
  roll_saves(scene, 9)
  t:ok(five.is_dead(scene.H))
end)

test("a 20 gives 1 hit point, and the turn", function(t)
  local scene = fallen(t)
  scene:dice(20)
  scene:end_turn()
  t:equal({ scene.H.hp, game.current() }, { 1, scene.H })
end)

test("damage while down is a failure, and ends being stable", function(t)
  local scene, five = fallen(t)
  five.stabilise(scene.H)
  h.hurt(scene.H, 1)
  t:equal({ scene.H.stats.death_failures, scene.H.stats.stable }, { 1 })
end)

test("a hit from next to the fallen has advantage, is critical, and is two failures", function(t)
  local scene = fallen(t)
  t:near(h.odds(scene.D, scene.H), h.better(6 / 20))
  scene:dice(2, 15, 1, 1)
  scene.D:act("attack", scene.H)
  t:equal(scene.H.stats.death_failures, 2)
end)

test("what is left of a blow kills if it equals the hit point maximum", function(t)
  for amount, is_dead in pairs({ [17] = false, [18] = true }) do
    local scene = h.scene(t, "FHD", { H = { hp = 12 } })
    scene.H:set_hp(6)
    h.hurt(scene.H, amount)
    t:equal(scene:require("fifth-edition").is_dead(scene.H), is_dead)
  end
  local scene, five = fallen(t)
  h.hurt(scene.H, 28)
  t:ok(five.is_dead(scene.H))
end)

test("first aid is a Medicine check against 10", function(t)
  local scene = fallen(t)
  scene:dice(8, 9)
  scene.F:act("first-aid", scene.H)
  t:equal(scene.H.stats.stable, nil)
  scene.F:act("first-aid", scene.H)
  t:ok(scene.H.stats.stable)
end)

test("healing wakes a hero, who is still prone, and the count starts again", function(t)
  local scene = fallen(t)
  roll_saves(scene, 1)
  scene:dice(1, 2)
  scene:choose("administer", scene.H)
  t:equal({ scene.H.hp, scene.H.tags.prone }, { 5, true })
  h.hurt(scene.H, 5)
  t:equal(scene.H.stats.death_failures, nil)
end)

test("a bot gives a fallen friend its potion", function(t)
  local scene = fallen(t)
  h.bot_turn(scene)
  t:ok(scene.H.standing)
end)

test("when the fight is won the dying get up, and the dead never do", function(t)
  local scene = h.scene(t, "HFHD", nil, { things = { { id = "way", is = "core:exit", at = { 1, 0 } } } })
  h.hurt(scene.H, 28)
  h.hurt(scene.H2, 56)
  h.hurt(scene.D, 100)
  t:equal({ scene.H.hp, scene.H2.hp }, { 1, 0 })
  game.run({ { heal = 5 }, "short-rest", "rest" }, { target = scene.H2 })
  scene.F:act("retreat", scene.way)
  t:equal({ scene.H.hp, scene.H2.hp }, { 28, 0 })
end)

test("so it is when a trigger wins the dungeon", function(t)
  local scene = fallen(t)
  game.finish("victory")
  t:equal(scene.H.hp, 1)
end)

test("a monster dies at 0", function(t)
  local scene = h.scene(t, "HOD")
  h.hurt(scene.O, 15)
  t:equal((scene.H:can("attack", scene.O, nil, true)), false)
end)

test("the log counts the failures that wounds bring", function(t)
  local scene = fallen(t)
  roll_saves(scene, 9)
  scene:events()
  h.hurt(scene.H, 1)
  t:equal(h.count(scene, "Sellsword has failed 2 of 3 death saves"), 1)
end)

test("one who is killed outright falls, and then dies", function(t)
  local scene, lines = h.scene(t, "FHD"), {}
  h.hurt(scene.H, 56)
  for _, event in ipairs(scene:events(true)) do
    lines[#lines + 1] = (event.text or ""):match("^Sellsword (falls)$")
      or (event.text or ""):match("^Sellsword (dies)$")
  end
  t:equal(lines, { "falls", "dies" })
end)

test("under Chill Touch a 20 is only a success", function(t)
  local scene = fallen(t)
  scene.H:apply("fifth-edition:unhealing")
  roll_saves(scene, 20)
  t:equal({ scene.H.hp, scene.H.stats.death_successes }, { 0, 1 })
end)

test("a death save comes under a heading of its own, which the stable do not have", function(t)
  local scene = fallen(t)
  scene:events()
  scene:dice(10)
  scene:end_turn()
  local events = scene:events()
  t:equal({ events[1].kind, events[1].text, events[2].kind }, { "turn", "Sellsword's turn, dying", "check" })
  scene:require("fifth-edition").stabilise(scene.H)
  h.wait_for(scene, scene.D)
  t:equal(h.count(scene, "dying"), 0)
end)

-- Steps that hurt, help, reward and command creatures.

local h = require("tests.helpers")

test("damage: falls on the actor unless it says whom", function(t)
  local scene = h.scene(t, "#RDGO#")
  h.run(scene.R, { { damage = 3 }, { damage = { amount = 1, who = "foes" } } })
  t:equal({ scene.R.hp, scene.D.hp, scene.G.hp, scene.O.hp }, { 12 - 3, 11, 8 - 1, 12 - 1 })
end)

test("damage: several targets share one roll", function(t)
  local scene = h.scene(t, "#RD#")
  scene:dice(5, 1)
  h.run(scene.R, { { damage = { amount = "d6", who = "party" } } })
  t:equal({ scene.R.hp, scene.D.hp }, { 12 - 5, 11 - 5 })
end)

test("damage: each target has its own save, for half", function(t)
  local scene = h.scene(t, "#RD#")
  scene:dice(14, 5, 15) -- Regdar saves with 14 + 1, the d6 falls, Dothal fails with 15 - 1
  h.run(scene.R, { { damage = { amount = "d6", who = "party", save = { skill = "reflex", half = true } } } })
  t:equal({ scene.R.hp, scene.D.hp }, { 12 - 2, 11 - 5 })
end)

test("damage: its tags reach the rules", function(t)
  local scene = h.scene(t, "#RS#", { cast = { S = "basic-game:skeleton" } })
  h.run(scene.R, { { damage = { amount = 6, who = "S", tags = { "slashing" } } } })
  t:equal(scene.S.hp, 6 - 1)
end)

test("heal: gives back health, up to the maximum", function(t)
  local scene = h.scene(t, "#RD#")
  scene.R:set_hp(2)
  scene.D:set_hp(10)
  h.run(scene.R, { { heal = { amount = 4, who = "party" } } })
  t:equal({ scene.R.hp, scene.D.hp }, { 6, 11 })
end)

test("apply: `rounds` counts this one", function(t)
  local scene = h.scene(t, "#R#")
  h.run(scene.R, { { apply = { effect = "basic-game:mage-armored", rounds = 2 } } })
  h.next_round(scene)
  t:equal(scene.R.stats.ac, 17 + 4)
  h.next_round(scene)
  t:equal(scene.R.stats.ac, 17)
end)

test("apply: `lasts: fight` ends with the fight, and a plain effect goes on", function(t)
  local scene = h.scene(t, "#RDG#")
  h.run(scene.R, { { apply = { effect = "basic-game:mage-armored", lasts = "fight" } } })
  h.run(scene.D, { { apply = "basic-game:mage-armored" } })
  t:equal(scene.R.stats.ac, 17 + 4)
  scene.G:set_hp(0)
  t:equal({ scene.R.stats.ac, scene.D.stats.ac }, { 17, 15 + 4 })
end)

test("apply: `stunned` for two turns costs two turns", function(t)
  local scene = h.scene(t, "#RG#")
  h.run(scene.R, { { apply = { effect = "core:stunned", who = "G", turns = 2 } } })
  for _, id in ipairs({ "R", "R", "G" }) do
    scene:end_turn()
    t:equal(game.current().id, id)
  end
end)

test("rest: brings back the party's health and spells, and not the monsters'", function(t)
  local scene = h.scene(t, "#RDG#")
  scene.D:act("cast", nil, "basic-game:bless")
  scene.R:set_hp(0)
  scene.G:set_hp(1)
  h.run(scene.D, { "rest" })
  t:equal({ scene.R.hp, scene.G.hp }, { 12, 1 })
  t:ok(scene.D:can("cast", nil, "basic-game:bless", true))
end)

test("give: a new item, which works at once", function(t)
  local scene = h.scene(t, "#RD#")
  h.run(scene.R, { { give = "basic-game:magic-boots" }, { give = { item = "core:key", who = "D" } } })
  t:equal(scene.R.stats.speed, 4 + 2)
  t:equal({ h.carries(scene.R, "core:key"), h.carries(scene.D, "core:key") }, { false, true })
end)

test("reward: adds to every hero's experience and gold", function(t)
  local scene = h.scene(t, "#RD#")
  h.run(scene.R, { { reward = { xp = 10, gold = 5 } }, { reward = { xp = 20 } } })
  t:equal({ scene.R.stats.xp, scene.R.stats.gold, scene.D.stats.xp, scene.D.stats.gold }, { 30, 5, 30, 5 })
end)

test("act: a hidden creature shows itself and acts out of turn", function(t)
  local scene = h.scene(t, "#R..A#", { cast = { A = { is = "basic-game:goblin-archer", hidden = true } } })
  scene:dice(14, 3) -- 14 + 3 meets AC 17
  h.run(scene.R, { { act = { who = "A", action = "shoot", on = "actor" } } })
  t:equal(scene.R.hp, 12 - 3)
  t:ok(not scene.A.hidden)
  t:equal(game.current(), scene.R)
end)

test("act: an action that cannot be taken is skipped", function(t)
  local scene = h.scene(t, "#R..G#")
  scene:dice(20, 3)
  h.run(scene.R, { { act = { who = "G", action = "attack", on = "actor" } } })
  t:equal(scene.R.hp, 12)
end)

test("fight: stops the mover, and starts from the top of the order", function(t)
  local scene = h.scene(t, "#CR....#", {
    triggers = {
      {
        when = { entered = h.square(3, 0) },
        run = { { spawn = { is = "basic-game:goblin-warrior", at = { 6, 0 } } }, "fight" },
      },
    },
  })
  scene:end_turn()
  scene:choose("move", { 5, 0 })
  t:equal(scene.R.at, { 3, 0 })
  t:equal(game.current(), scene.C)
end)

-- Changing sides, and the ways in which a thing is overcome. An orc is worth 300, and a goblin 200.

local h = require("tests.helpers")

local function xp(scene)
  return { scene.R.stats.xp, scene.D.stats.xp }
end

---The guard of the manual, with a key in his pocket. Regdar has this much gold.
local function toll(t, gold)
  local pay = { { pay = 20 }, { flee = { who = "O", to = { 19, 0 } } } }
  local options = {
    { label = "Pay 20 gold", ["if"] = { { gold = 20 } }, run = pay },
    { label = "Refuse", run = { { side = { who = "O", to = "monsters" } } } },
  }
  local talk = { { choose = { text = "Toll.", options = options } } }
  return h.scene(t, "#D.RO...............#", {
    cast = {
      R = { is = "basic-game:regdar", gold = gold },
      O = { is = "basic-game:orc-mauler", side = "neutral", inventory = { "key" }, talk = talk },
    },
    triggers = {
      { when = { wounded = { who = "O", below = 4 } }, run = { { surrender = "O" } } },
      { when = { left = "O" }, run = { { say = "Left." } } },
    },
  })
end

local function fighting(scene)
  return scene:require("core").fighting()
end

test("a bribed guard walks off, and is overcome only when he gets there", function(t)
  local scene = toll(t, 20)
  scene.D:act("talk", scene.O)
  h.next_round(scene)
  t:equal({ scene.R.stats.gold, scene.O.at, xp(scene), h.said(scene) }, { 0, { 4 + 12, 0 }, { 0, 0 }, "" })
  h.next_round(scene)
  t:equal({ scene.O.standing, xp(scene), h.said(scene) }, { false, { 150, 150 }, "Left." })
end)

test("a party one coin short can only refuse, which starts a fight", function(t)
  local scene = toll(t, 19)
  t:equal(fighting(scene), false)
  scene.R:act("talk", scene.O)
  t:equal({ scene.O.side, fighting(scene), scene.R.stats.gold }, { "monsters", true, 19 })
end)

test("a neutral creature turns hostile when a hero attacks it, even with a miss", function(t)
  local scene = toll(t, 0)
  scene:dice(1)
  scene.R:act("attack", scene.O)
  t:equal({ scene.R:is_foe(scene.O), fighting(scene) }, { true, true })
end)

test("or when a spell is cast on it", function(t)
  local scene = h.scene(t, "#L.G#", { cast = { G = { is = "basic-game:goblin-warrior", side = "neutral" } } })
  scene.L:act("cast", scene.G, "basic-game:flare")
  t:ok(scene.L:is_foe(scene.G))
end)

test("the guard fights on at 4 hit points, and at 3 gives up what he carries", function(t)
  local scene = toll(t, 0)
  local key = scene.O.inventory[1]
  scene:dice(20, 6)
  scene.R:act("attack", scene.O)
  t:equal({ scene.O.hp, scene.O.side, xp(scene) }, { 4, "monsters", { 0, 0 } })
  h.run(scene.O, { { damage = 1 } })
  t:equal({ scene.O.side, fighting(scene), xp(scene) }, { "neutral", false, { 150, 150 } })
  t:equal({ #scene.O.inventory, key.at }, { 0, scene.O.at })
end)

test("a thing is overcome once, however often it is beaten", function(t)
  local scene = h.scene(t, "#DRO#")
  h.run(scene.R, { { overcome = "O" } })
  t:equal({ xp(scene), scene.O.side }, { { 150, 150 }, "monsters" })
  h.run(scene.R, { { surrender = "O" }, { side = { who = "O", to = "monsters" } } })
  scene.O:set_hp(0)
  t:equal(xp(scene), { 150, 150 })
end)

test("merely turning neutral earns nothing", function(t)
  local scene = h.scene(t, "#DRO#")
  h.run(scene.O, { { side = "neutral" } })
  t:equal({ xp(scene), game.holds({ { overcome = "O" } }, {}) }, { { 0, 0 }, false })
end)

test("any side but the heroes' and neutral is hostile", function(t)
  local scene = h.scene(t, "#RGO#", { victory = "all-defeated" })
  h.run(scene.O, { { side = "bandits" } })
  scene.G:set_hp(0)
  t:equal({ fighting(scene), game.outcome() == nil }, { true, true })
  h.run(scene.O, { "surrender" })
  t:equal(game.outcome(), "victory")
end)

test("one who flees with no way there is gone on its turn", function(t)
  local scene = h.scene(t, "#DRO#.#")
  h.run(scene.O, { { flee = { to = { 5, 0 } } } })
  t:ok(scene.O.standing)
  h.next_round(scene)
  t:equal({ scene.O.standing, fighting(scene), xp(scene) }, { false, false, { 150, 150 } })
end)

test("one who joins fights for the party, and has no share in rewards", function(t)
  local scene = h.scene(t, "#DR.OG#")
  h.run(scene.O, { { side = "heroes" } })
  t:equal(xp(scene), { 150, 150 })
  scene:end_turn()
  scene:end_turn()
  scene:dice(20, 8)
  scene:bot()
  t:equal({ scene.G.hp, xp(scene), scene.O.stats.xp or 0 }, { 0, { 250, 250 }, 0 })
end)

test("a companion follows the heroes", function(t)
  local scene = h.scene(t, "#R.........O#")
  h.run(scene.O, { { side = "heroes" } })
  scene:end_turn()
  scene:bot()
  t:ok(game.distance(scene.R, scene.O) < 10)
end)

test("a trap is overcome by disarming it or by springing it", function(t)
  for _, face in ipairs({ 20, 1 }) do
    local pit = { is = "trap", id = "pit", at = { 2, 0 }, disarm = 15, worth = 40, run = { { damage = 1 } } }
    local scene = h.scene(t, "#C.#", { things = { pit } })
    scene.C:act("search")
    t:equal(scene.C.stats.xp, 0)
    scene:dice(face)
    scene.C:act("disarm", scene.pit)
    t:equal({ scene.C.stats.xp, scene.C.hp }, { 40, face == 20 and 9 or 8 })
  end
end)

test("disarming a creature defeats it, and a failure costs nothing", function(t)
  local scene = h.scene(t, "#CO#", { cast = { O = { is = "basic-game:orc-mauler", disarm = 15 } } })
  scene:dice(10, 11) -- Disable Device +4
  scene.C:act("disarm", scene.O)
  t:equal({ scene.O.hp, scene.C.hp }, { 12, 9 })
  scene.C:act("disarm", scene.O)
  t:equal({ scene.O.standing, scene.C.stats.xp }, { false, 300 })
end)

test("a creature drops its things as it falls, unless it has to be searched", function(t)
  local scene = h.scene(t, "#GRO#", {
    cast = {
      G = { is = "basic-game:goblin-warrior", inventory = { "key" }, when_defeated = { { say = "Ouch." } } },
      O = { is = "basic-game:orc-mauler", inventory = { "key" }, search = 10, retry_search = true },
    },
  })
  local dropped = scene.G.inventory[1]
  scene.G:set_hp(0)
  scene.O:set_hp(0)
  t:equal({ dropped.at, h.said(scene) }, { { 1, 0 }, "Ouch." })
  for _, face in ipairs({ 7, 8 }) do -- Search +2
    scene:dice(face)
    scene.R:act("search", scene.O)
    t:equal(h.carries(scene.R, "core:key"), face == 8)
  end
end)

test("one that has surrendered lets the party past, and a neutral guard does not", function(t)
  local scene = h.scene(t, "RG.", { cast = { G = { is = "basic-game:goblin-warrior", side = "neutral" } } })
  t:equal(scene.R:cost_to({ 2, 0 }), nil)
  h.run(scene.R, { { surrender = "G" } })
  scene.R:act("move", { 2, 0 })
  t:equal(scene.R.at, { 2, 0 })
end)

-- What the bots do when left to themselves.

local h = require("tests.helpers")

local KEY_CHEST = { is = "chest", inventory = { "key" } }

---Whether the bots get a hero to a square that they cannot yet see.
local function reaches(t, map, goal, more)
  local spec = table.clone(more or {})
  spec.fog, spec.things = true, { { id = "prize", is = "key", at = goal } }
  local scene = h.scene(t, map, spec)
  return h.play(scene, function()
    return scene.prize.holder ~= nil
  end)
end

test("a hero opens a door and goes on through", function(t)
  t:ok(reaches(t, "#R..H...#", { 7, 0 }))
end)

test("a hero walks on round corners into the dark", function(t)
  local map = [[
    R....
    ####.
    .....
  ]]
  t:ok(reaches(t, map, { 0, 2 }))
end)

test("a hero forces a lock", function(t)
  t:ok(reaches(t, "#R.H..#", { 5, 0 }, { cast = { H = { is = "door", lock = { force = 12 } } } }))
end)

test("a hero finds a secret door", function(t)
  t:ok(reaches(t, "#R....S..#", { 8, 0 }, { cast = { S = "secret-door" } }))
end)

test("a hero climbs stairs", function(t)
  t:ok(reaches(t, "#R..###...#", { 9, 0 }, { links = { { from = { 3, 0 }, to = { 7, 0 } } } }))
end)

test("a hero pulls the lever that opens a sealed door", function(t)
  t:ok(reaches(t, "#V..R.H..#", { 8, 0 }, {
    cast = { H = { is = "door", sealed = true } },
    triggers = { { when = { used = "V" }, run = { { open = "H" } } } },
  }))
end)

test("a hero does not get past a sealed door with no lever", function(t)
  t:equal(reaches(t, "#R.H..#", { 5, 0 }, { cast = { H = { is = "door", sealed = true } } }), false)
end)

test("a hero searches a chest until it opens, and uses the key inside", function(t)
  local scene = h.scene(t, "#X..R..H.#", { cast = { X = KEY_CHEST, H = { is = "door", lock = { key = "key" } } } })
  scene:dice(1, 1, 20)
  t:ok(h.play(scene, function()
    return scene.H.stats.open
  end))
end)

for _, case in ipairs({ { "squares", { { 4, 0 }, { 0, 2 }, { 2, 0 } } }, { "levers", { "V2", "V" } } }) do
  test("a hero solves a puzzle of " .. case[1], function(t)
    local map = [[
      V....
      ..R..
      ....V
    ]]
    local scene = h.scene(t, map, { puzzles = { { id = "riddle", steps = case[2] } } })
    t:ok(h.play(scene, function()
      return game.puzzles()[1].solved
    end))
  end)
end

test("a hero who knows a puzzle's order does not try its levers out of turn", function(t)
  local scene = h.scene(t, "RV...V\n......", {
    puzzles = { { id = "riddle", steps = { "V2", "V" } } },
    triggers = { { when = { misstep = "riddle" }, run = { { finish = "defeat" } } } },
  })
  game.run({ { hint = { puzzle = "riddle", order = true } } }, {})
  t:ok(h.play(scene, function()
    return game.puzzles()[1].solved
  end))
end)

test("a hero closes in and wins a fight", function(t)
  local scene = h.scene(t, "#R....G#", { victory = "all-defeated" })
  scene:dice(11, 6) -- 11 + 3 meets AC 14, and 6 + 2 is all that a goblin has
  scene:bot()
  scene:bot()
  t:equal(game.outcome(), "victory")
end)

test("a monster strikes the weakest hero in reach", function(t)
  local scene = h.scene(t, "#RGL#")
  scene:end_turn()
  scene:end_turn()
  scene:dice(20, 2)
  scene:bot()
  t:equal({ scene.R.hp, scene.L.hp }, { 12, 7 - 2 })
end)

test("an archer shoots and then backs away", function(t)
  local scene = h.scene(t, "#RA....#")
  scene:end_turn()
  scene:dice(20, 2)
  scene:bot()
  scene:bot()
  t:equal(scene.R.hp, 12 - 2)
  t:ok(game.distance(scene.R, scene.A) >= 3)
end)

test("a hero drinks when a blow could fell it, and not for a scratch", function(t)
  for hp, after in pairs({ [4] = 4 + 3, [11] = 11 }) do
    local scene = h.scene(t, "#RG#")
    scene.R:set_hp(hp)
    scene:dice(2)
    scene:bot()
    t:equal(scene.R.hp, after)
  end
end)

test("a cleric heals a badly hurt friend before fighting", function(t)
  local scene = h.scene(t, "#RDG#")
  scene.R:set_hp(2)
  scene:end_turn()
  scene:dice(4)
  scene:bot()
  t:equal(scene.R.hp, 2 + 5)
end)

test("a wizard finishes a foe with a spell that cannot miss", function(t)
  local scene = h.scene(t, "#L...G#")
  scene.G:set_hp(2)
  scene:dice(1)
  scene:bot()
  t:equal(scene.G.hp, 0)
end)

test("with nothing else to do, a bot goes where a trigger is waiting", function(t)
  local scene = h.scene(t, "#R.........#", { triggers = { { when = { entered = { 10, 0 } }, run = { "finish" } } } })
  for _ = 1, 3 do
    scene:bot()
  end
  t:equal(game.outcome(), "victory")
end)

test("a hero with nothing to do gives up the only square by a door to one who has", function(t)
  local scene = h.scene(t, "C.RH.", { fog = true })
  t:ok(h.play(scene, function()
    return scene.H.stats.open
  end))
end)

test("the strongest forces a lock", function(t)
  local door = { is = "door", lock = { force = 15 } }
  local scene = h.scene(t, "L#\n.H\nR#", { cast = { H = door } })
  h.play(scene, function()
    return scene.H.stats.unlocked
  end)
  t:equal({ scene.H.stats["tried force L"], scene.H.stats["tried force R"] }, { nil, true })
end)

test("a party that is losing runs for a near exit, and one that is not stands", function(t)
  local function after_one_choice(hp, map)
    local scene = h.scene(t, map, { cast = { E = "exit", R = { is = "basic-game:regdar", inventory = {} } } })
    scene.R:set_hp(hp)
    local from = scene.R.at.x
    scene:bot()
    return scene.R.at.x < from
  end
  -- Regdar has 12 hit points at most, and so has the orc.
  t:equal(after_one_choice(6, "E....R...O"), true)
  t:equal(after_one_choice(7, "E....R...O"), false)
  t:equal(after_one_choice(6, "E" .. string.rep(".", 21) .. "R...O"), false)
end)

test("after a rest it goes back for the monster that it ran from", function(t)
  local scene = h.scene(t, "ER...\n####.\nO....", { cast = { E = "exit" } })
  scene.R:act("retreat", scene.E)
  t:equal(scene.R:knows(scene.O), false)
  t:ok(h.play(scene, function()
    return scene.R:knows(scene.O)
  end))
end)

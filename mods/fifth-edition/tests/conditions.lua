-- The conditions, and how long they last. Either creature hits the other on an 11.

local h = require("tests.helpers")

local function duel(t, map)
  return h.scene(t, map or "HD", { H = { ac = 14 }, D = { ac = 16 } })
end

test("each changes its bearer's attacks, and attacks on it", function(t)
  local worse, even, better = 1 / 4, 1 / 2, 3 / 4
  local scene = duel(t)
  for condition, odds in pairs({
    blinded = { worse, better },
    charmed = { even, even },
    deafened = { even, even },
    frightened = { worse, even },
    grappled = { even, even },
    invisible = { better, worse },
    poisoned = { worse, even },
    restrained = { worse, better },
    paralyzed = { even, better },
    petrified = { even, better },
    stunned = { even, better },
    prone = { worse, better },
  }) do
    scene.H:apply(condition, { source = scene.D })
    t:near(h.odds(scene.H, scene.D), odds[1], "by the " .. condition)
    t:near(h.odds(scene.D, scene.H), odds[2], "on the " .. condition)
    scene.H:remove_effect(condition)
  end
end)

test("some change saves and checks", function(t)
  local dummy = duel(t).D
  for _, row in ipairs({
    { "paralyzed", "str", "save", 0 },
    { "petrified", "dex", "save", 0 },
    { "stunned", "dex", "save", 0 },
    { "stunned", "con", "save", 1 / 2 },
    { "restrained", "dex", "save", 1 / 4 },
    { "poisoned", "arcana", "skill", 1 / 4 },
    { "poisoned", "con", "save", 1 / 2 },
    { "frightened", "arcana", "skill", 1 / 4 },
    { "blinded", "search", "skill", 0 },
    { "deafened", "listen", "skill", 0 },
    { "unconscious", "str", "save", 0 },
  }) do
    dummy:apply(row[1])
    t:near(h.chance(dummy, row[2], 11, row[3]), row[4], row[1] .. " " .. row[2])
    dummy:remove_effect(row[1])
  end
end)

test("the prone are harder to hit from afar", function(t)
  local scene = duel(t, "H..D")
  scene.D:apply("prone")
  t:near(h.odds(scene.H, scene.D, "Javelin", "ranged"), 1 / 4)
end)

test("a hit from next to the paralyzed or unconscious is critical, and the latter fall prone", function(t)
  for _, condition in ipairs({ "paralyzed", "unconscious" }) do
    local scene = duel(t)
    scene.D:apply(condition)
    t:equal(h.strike(scene, scene.H, scene.D, "Longsword", 11, 11, 2, 4), 2 + 4 + 3)
    t:equal(scene.D.tags.prone, condition == "unconscious" or nil)
  end
end)

test("the incapacitated can only move, and the stunned lose the turn", function(t)
  local scene = duel(t, ".HD")
  scene.H:apply("incapacitated")
  h.start(scene, scene.H, scene.D)
  t:equal({ (scene.H:can("attack", scene.D)), (scene.H:can("move", { 0, 0 })) }, { false, true })
  scene.D:apply("stunned")
  scene:end_turn()
  t:equal(game.current(), scene.H)
end)

test("the charmed cannot attack the charmer", function(t)
  local scene = duel(t, "EHD")
  scene.H:apply("charmed", { source = scene.D })
  t:equal({ (scene.H:can("attack", scene.D, nil, true)), (scene.H:can("attack", scene.E, nil, true)) }, { false, true })
end)

test("the frightened go no nearer, and are steady once it is out of view", function(t)
  local scene = duel(t, "D..H.\n###..\n###..\n###..")
  scene.H:apply("frightened", { source = scene.D })
  h.start(scene, scene.H)
  t:equal({ (scene.H:can("move", { 2, 0 })), (scene.H:can("move", { 4, 0 })) }, { false, true })
  scene:choose("move", { 3, 3 })
  t:near(h.chance(scene.H, "arcana", 11), 1 / 2)
end)

test("the petrified resist all damage, and poison does nothing", function(t)
  local dummy = duel(t).D
  dummy:apply("petrified")
  t:equal({ h.hurt(dummy, 9, "force"), h.hurt(dummy, 9, "poison"), dummy:apply("poisoned") }, { 4, 0, false })
end)

test("a creature can be immune to one", function(t)
  t:equal(h.scene(t, "HZ").Z:apply("poisoned"), false)
end)

test("a save at the end of each turn can end one, and what came with it", function(t)
  local scene = duel(t)
  h.start(scene, scene.H, scene.D)
  scene:dice(1, 10, 11)
  h.inflict(scene.D, { save = "con", dc = 11, condition = { "poisoned", "paralyzed" }, save_ends = true }, scene.H)
  scene:end_turn()
  t:ok(scene.D.tags.paralyzed)
  scene:end_turn()
  t:equal({ scene.D.tags.paralyzed, scene.D.tags.poisoned }, {})
end)

test("one can end as either creature's next turn starts or ends", function(t)
  local cases = {
    { { ends = "this-turn" }, 1 },
    { { ends = "start-of-its-turn" }, 1 },
    { { turns = 1 }, 2 },
    { { ends = "start-of-my-turn" }, 2 },
    { { ends = "end-of-my-turn" }, 3 },
  }
  local scene = duel(t)
  for index, case in ipairs(cases) do
    h.start(scene, scene.H, scene.D)
    case[1].condition = "poisoned"
    h.inflict(scene.D, case[1], scene.H)
    for _ = 1, case[2] do
      t:ok(scene.D.tags.poisoned, "case " .. index)
      scene:end_turn()
    end
    t:equal(scene.D.tags.poisoned, nil, "case " .. index)
  end
end)

test("with no term, it ends with the fight", function(t)
  local scene = duel(t)
  h.inflict(scene.H, { condition = "blinded" }, scene.D)
  scene.D:set_hp(0)
  t:equal(scene.H.tags.blinded, nil)
end)

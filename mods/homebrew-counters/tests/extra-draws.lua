-- The heroes' carelessness, and the referee's own judgement, each draw one more counter.

local h = require("tests.helpers")

local function scene_of(t, map, cast, more)
  local spec = table.clone(more or {})
  spec.set = h.inert_box()
  return h.scene(t, map, cast, spec)
end

test("the tenth quiet round in one place draws, and the ninth does not", function(t)
  local scene = scene_of(t, "#R.#")
  for _ = 1, 9 do
    h.end_round(scene, 6)
  end
  t:equal(h.held(scene), 0)
  h.end_round(scene, 6)
  t:equal(h.held(scene), 1)
end)

test("a party that moves on has not lingered", function(t)
  local scene = scene_of(t, "#R.......#")
  for round = 1, 10 do
    if round == 6 then
      scene.R:put({ 8, 0 })
    end
    h.end_round(scene, 6)
  end
  t:equal(h.held(scene), 0)
end)

test("battering a lock draws once, however long it takes", function(t)
  local scene = scene_of(t, "#RH#", { H = { is = "core:door", lock = { force = 18 } } })
  scene:dice(1)
  scene.R:act("force", scene.H)
  t:equal(h.held(scene), 1)
  h.end_round(scene, 6)
  scene:dice(1)
  scene.R:act("force", scene.H)
  t:equal(h.held(scene), 1)
end)

test("a wailing seal is noise, and poison gas is not", function(t)
  for trap, draws in pairs({ ["wailing-seal"] = 1, ["gas-trap"] = 0 }) do
    local scene = scene_of(t, "#RT#", { T = "basic-game:" .. trap })
    scene:choose("move", { 2, 0 })
    t:equal({ scene.T.state, h.held(scene) }, { "sprung", draws }, trap)
  end
end)

test("smashing the furniture is noise", function(t)
  local scene = scene_of(t, "#RX#", { X = { is = "basic-game:coffin", hp = 1 } })
  scene:dice(20, 1)
  scene.R:act("attack", scene.X)
  t:equal(h.held(scene), 1)
end)

test("a character monster's escape draws, and a common monster's does not", function(t)
  for who, draws in pairs({ K = 1, O = 0 }) do
    local scene = scene_of(t, "#R.KO.#")
    scene.game.run({ { flee = { who = who, to = { 5, 0 } } } })
    h.turns(scene, 2)
    t:equal({ scene[who].at == nil, h.held(scene) }, { true, draws }, who)
  end
end)

test("each guarded region draws once, as the first hero steps in", function(t)
  local scene = scene_of(t, "#RC......#", nil, {
    regions = { lair = { from = { 4, 0 }, to = { 5, 0 } } },
    guarded = { "lair", { from = { 7, 0 }, to = { 8, 0 } } },
  })
  scene.C:walk({ 3, 0 })
  t:equal(h.held(scene), 0)
  scene.C:walk({ 6, 0 })
  scene.R:walk({ 4, 0 })
  t:equal(h.held(scene), 1)
  scene.C:walk({ 7, 0 })
  t:equal(h.held(scene), 2)
end)

test("the referee may draw on any monster's turn, at no cost, and a hero may not", function(t)
  local scene = scene_of(t, "#RO#")
  t:ok(h.refusal(scene.R, "draw-counter"))
  scene:end_turn()
  scene:choose("draw-counter")
  t:equal(h.held(scene), 1)
  t:ok(scene.O:can("attack", scene.R))
end)

test("a referee who wants asking every round may draw with no monster about", function(t)
  local set = h.inert_box()
  set["homebrew-counters.ask_every_round"] = true
  local scene = h.scene(t, "#R.#", nil, { set = set })
  scene:answer("draw", "draw", "no")
  h.end_round(scene, 6)
  t:equal(h.held(scene), 2)
end)

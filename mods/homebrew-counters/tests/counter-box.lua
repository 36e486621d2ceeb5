-- Counters go from the box to the referee's hand and back, unseen by the heroes.

local h = require("tests.helpers")

local SIX = { "wandering-monsters", "flee", "character-monster", "fate-point", "dispel", "surprise" }

test("the box holds the six kinds, and the hand starts empty", function(t)
  local scene = h.scene(t, "#R.#")
  local box = h.box(scene)
  for _, name in ipairs(SIX) do
    t:ok(box[name], name)
    box[name] = nil
  end
  t:equal(box, {})
  t:equal(h.hand(scene), {})
end)

test("an exploration round draws on a 1 or a 12, and on nothing between", function(t)
  for face = 1, 12 do
    local scene = h.scene(t, "#R.#", nil, { set = h.inert_box() })
    h.end_round(scene, face)
    t:equal(h.held(scene), (face == 1 or face == 12) and 1 or 0, "a roll of " .. face)
  end
end)

test("a round of fighting draws nothing, even the one in which the fight ends", function(t)
  local scene = h.scene(t, "#R..O#", nil, { set = h.inert_box() })
  h.end_round(scene, 12)
  scene.O:set_hp(0)
  h.end_round(scene)
  t:equal(h.held(scene), 0)
  h.end_round(scene) -- The 12 has been waiting.
  t:equal(h.held(scene), 1)
end)

test("the mix is a setting, and an empty box gives nothing", function(t)
  local mix = {}
  for _, name in ipairs(SIX) do
    mix[name] = name == "dispel" and 2 or 0
  end
  local scene = h.scene(t, "#R.#", nil, { set = { ["homebrew-counters.mix"] = mix } })
  t:equal(h.box(scene), { dispel = 2 })
  scene.game.run({ "draw-counter", "draw-counter", "draw-counter" })
  t:equal({ h.hand(scene), h.box(scene) }, { { dispel = 2 }, {} })
end)

test("a blind draw can be any of the six", function(t)
  local drawn = {}
  for seed = 1, 60 do
    local scene = h.scene(t, "#R.#", nil, { seed = seed })
    scene.game.run({ "draw-counter" })
    drawn[next(h.hand(scene))] = true
  end
  for _, name in ipairs(SIX) do
    t:ok(drawn[name], name)
  end
end)

test("a counter that is played goes back in the box", function(t)
  local scene = h.scene(t, "#L.O#", nil, { set = { ["homebrew-counters.mix"] = { dispel = 1 } } })
  h.deal(scene, "dispel")
  t:equal(h.box(scene).dispel, nil)
  scene:answer("yes")
  scene.L:act("cast", scene.O, scene.game.def("basic-game:magic-missile"))
  t:equal({ h.hand(scene), h.box(scene).dispel }, { {}, 1 })
end)

test("only the referee is told of a draw", function(t)
  local scene = h.scene(t, "#R.#")
  h.deal(scene, "dispel")
  t:equal(h.told(scene, "Dispel"), false)
  h.deal(scene, "surprise")
  t:ok(h.told(scene, "Surprise", true))
end)

test("the referee is not asked about counters that cannot be played", function(t)
  local scene = h.scene(t, "#R..O#")
  h.deal(scene, "dispel", "surprise", "flee", "fate-point")
  t:equal(
    h.is_asked(scene, function()
      h.end_round(scene)
    end),
    false
  )
end)

test("a counter that is set aside is not offered again until the next draw", function(t)
  local scene = h.scene(t, "#R..O...#")
  local function pass_a_round()
    h.end_round(scene)
  end
  h.deal(scene, "wandering-monsters")
  scene:answer("later")
  pass_a_round()
  t:equal(h.is_asked(scene, pass_a_round), false)
  h.deal(scene, "surprise")
  t:ok(h.is_asked(scene, pass_a_round))
end)

-- What the editor's palette offers for every rule set.

local h = require("tests.helpers")

local GATE = { is = "portcullis", id = "gate" }

test("bars are seen through, and not passed", function(t)
  local scene = h.scene(t, "#RH.#", { cast = { H = { is = "bars" } } })
  t:equal({ game.sees(scene.R, { 3, 0 }), scene.R:cost_to({ 3, 0 }) }, { true })
end)

test("a portcullis hides what is behind it, and only its lever raises it", function(t)
  local scene = h.scene(t, "#VRH.#", { cast = { H = GATE, V = { is = "lever", opens = "gate" } } })
  t:equal(game.sees(scene.R, { 4, 0 }), false)
  t:equal(scene.R:cost_to({ 4, 0 }), nil)
  h.refused(t, scene.R, "open", game.thing("gate"))
  scene.R:act("examine", scene.V)
  t:equal(scene.R:cost_to({ 4, 0 }), 2)
end)

test("a plate is worked by a hero's step, and not by a monster's", function(t)
  local plate = { is = "pressure-plate", opens = { "gate" } }
  local scene = h.scene(t, "#R.VG.H#", { cast = { H = GATE, V = plate } })
  scene.G:walk({ 3, 0 }, 6)
  scene.G:walk({ 5, 0 }, 6)
  t:equal(game.thing("gate").stats.open or false, false)
  scene.R:walk({ 3, 0 }, 6)
  t:equal(game.thing("gate").stats.open, true)
end)

test("a pit deals a d6 as it is put down", function(t)
  local scene = h.scene(t, "#RP.#", { cast = { P = "pit" } })
  local before = scene.R.hp
  scene:dice(4)
  scene.R:walk({ 2, 0 }, 6)
  t:equal(scene.R.hp, before - 4)
end)

test("every ready-made trap can be found and disarmed", function(t)
  for _, trap in ipairs({ "pit", "darts", "flame-jet" }) do
    local scene = h.scene(t, "#CP#", { cast = { P = trap } })
    scene:dice(20, 20)
    scene.C:act("search")
    scene.C:act("disarm", scene.P)
    t:equal(scene.P.state, "disarmed")
  end
end)

test("a stranger can be spoken to again and again", function(t)
  local scene = h.scene(t, "#R.S#", { cast = { S = "stranger" } })
  scene:answer(1, "done")
  scene.R:act("talk", scene.S)
  t:equal(h.said(scene), "Nobody that you would have heard of.")
  t:ok(scene.R:can("talk", scene.S))
end)

-- When a trigger fires, how often, and whom its steps mean.

local h = require("tests.helpers")

---A scene with one trigger on its lever.
local function lever(t, trigger)
  trigger.when, trigger.run = { used = "V" }, trigger.run or { { say = "Clunk." } }
  return h.scene(t, "#RVD#", { triggers = { trigger } })
end

local function pull(scene)
  scene.R:act("examine", scene.V)
  return h.said(scene)
end

test("a trigger fires once", function(t)
  local scene = lever(t, {})
  t:equal({ pull(scene), pull(scene) }, { "Clunk.", "" })
end)

test("with `repeats` it fires every time", function(t)
  local scene = lever(t, { repeats = true })
  t:equal({ pull(scene), pull(scene) }, { "Clunk.", "Clunk." })
end)

test("one whose conditions fail is not used up", function(t)
  local scene = lever(t, { ["if"] = { { flag = "oiled" } } })
  t:equal(pull(scene), "")
  h.run(scene.R, { { flag = "oiled" } })
  t:equal(pull(scene), "Clunk.")
end)

test("`delay` holds its steps for that many rounds", function(t)
  local scene = lever(t, { delay = 2 })
  t:equal(pull(scene), "")
  for round = 2, 4 do
    h.next_round(scene)
    t:equal(h.said(scene), round == 3 and "Clunk." or "", "round " .. round)
  end
end)

test("its steps fall on whoever set it off, even after a delay", function(t)
  local scene = lever(t, { delay = 1, run = { { damage = { amount = 2, who = "actor" } } } })
  scene.D:act("examine", scene.V)
  h.next_round(scene)
  t:equal({ scene.R.hp, scene.D.hp }, { 12, 11 - 2 })
end)

test("triggers on one event fire in the order written", function(t)
  local scene = h.scene(t, "#R#", {
    triggers = { { when = "start", run = { { say = "One." } } }, { when = "start", run = { { say = "Two." } } } },
  })
  t:equal(h.said(scene), "One. Two.")
end)

test("a signal carries its actor to the triggers that wait for it", function(t)
  local scene = h.scene(t, "#RD#", { triggers = { { when = { signal = "zap" }, run = { { damage = 3 } } } } })
  h.run(scene.D, { { signal = "zap" } })
  t:equal({ scene.R.hp, scene.D.hp }, { 12, 11 - 3 })
end)

test("a trigger that names a thing which is not in the dungeon is refused", function(t)
  t:fails(function()
    h.scene(t, "#R#", { triggers = { { when = { defeated = "nobody" }, run = { "finish" } } } })
  end, "nobody")
end)

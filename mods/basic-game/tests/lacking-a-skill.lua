-- A check that a hero could not roll is not offered. Cam has Balance, and Lanin has not.

local h = require("tests.helpers")

local function balance(more)
  local check = more or {}
  check.skill, check.difficulty, check.success = "balance", 15, { { say = "Across." } }
  return { { check = check } }
end

---Puts a choice to a hero, whose bot takes the first option on offer.
local function crosses(t, hero, steps)
  local scene = h.scene(t, "#CL#")
  local options = { { label = "Walk the rope", run = steps }, { label = "Stay", run = { { say = "Stayed." } } } }
  scene:dice(20)
  game.run({ { choose = { text = "A rope.", options = options } } }, { actor = scene[hero] })
  local events = scene:events()
  for _, event in ipairs(events) do
    t:ok(event.kind ~= "cancel", event.text)
  end
  return events[#events].text == "Across."
end

test("an option with a check is only for one who has the skill, or is offered an ability", function(t)
  t:equal(crosses(t, "C", balance()), true)
  t:equal(crosses(t, "L", balance()), false)
  t:equal(crosses(t, "L", balance({ instead = "dexterity" })), true)
end)

test("a thing that calls for the skill is greyed out, with the reason", function(t)
  local scene = h.scene(t, "#CVL#", { V = { is = "core:lever", examine = balance() } })
  t:ok(scene.C:can("examine", scene.V, nil, true))
  t:equal({ scene.L:can("examine", scene.V, nil, true) }, { false, "Lanin does not have the skill Balance" })
end)

test("with nobody skilled, a failure that the story may need can still be had", function(t)
  local scene =
    h.scene(t, "#VL#", { V = { is = "core:lever", examine = balance({ failure = { { flag = "fell" } } }) } })
  t:ok(scene.L:can("examine", scene.V, nil, true))
end)

test("a friend without the skill is not asked to help", function(t)
  local scene = h.scene(t, "#CL#")
  game.run(balance({ helped = true }), { actor = scene.C })
  t:equal(h.told(scene, "does not have"), false)
end)

test("a hero with no Search rolls Intelligence, which is +1 for Dothal", function(t)
  local scene = h.scene(t, "#D#")
  scene.D:set("skills", {})
  t:equal(h.bonus(scene, scene.D, "search"), 1)
end)

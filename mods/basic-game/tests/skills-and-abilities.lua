-- Under the starting rules, an ability stands in for a missing skill only where the adventure says that it may.

local h = require("tests.helpers")

---Asks a hero for a check of 15, and gives whether it passed.
local function passes(t, hero, face, skill, instead)
  local scene = h.scene(t, "#" .. hero .. "#")
  scene:dice(face)
  local check = { skill = skill, instead = instead, difficulty = 15, success = { { say = "Well done." } } }
  game.run({ { check = check } }, { actor = scene[hero] })
  return h.told(scene, "Well done.")
end

local function needs(t, hero, face, skill, instead)
  t:equal({ passes(t, hero, face - 1, skill, instead), passes(t, hero, face, skill, instead) }, { false, true })
end

test("a skill check adds the skill, and not its ability as well", function(t)
  needs(t, "C", 15 - 7, "balance")
end)

test("an ability check adds the ability, even a bad one", function(t)
  needs(t, "R", 15 - 2, "strength")
  needs(t, "L", 15 + 1, "strength")
end)

test("with no offer, a hero who lacks the skill fails even on a 20", function(t)
  t:equal(passes(t, "L", 20, "balance"), false)
  t:equal(passes(t, "D", 20, "spot"), false)
  t:equal(passes(t, "D", 20, "listen"), false)
end)

test("with an offer, that hero rolls the ability", function(t)
  needs(t, "L", 15 - 4, "balance", "dexterity")
end)

test("one who has the skill uses it, offer or no offer", function(t)
  needs(t, "C", 15 - 7, "balance", "dexterity")
end)

test("a door offers Wisdom for Listen", function(t)
  local scene = h.scene(t, "#DH#")
  scene:dice(10)
  scene.D:act("listen", scene.H)
  t:equal(h.rolls(scene, "check")[1].total, 10 + 2)
end)

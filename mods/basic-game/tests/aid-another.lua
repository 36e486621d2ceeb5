-- Each helper who makes 10 adds 2. Helpers roll first, and then the hero who is helped.

local h = require("tests.helpers")

local DOOR = { H = { is = "core:door", lock = { pick = 20, force = 18 } } }

---Regdar tries the door. Gives the total of his roll, how many friends rolled, and whether the lock broke.
local function force(t, map, ...)
  local scene = h.scene(t, map, DOOR)
  scene:dice(...)
  scene.R:act("force", scene.H)
  local rolls = h.rolls(scene, "check")
  return { rolls[#rolls].total, #rolls - 1, (scene.R:can("open", scene.H, nil, true)) }
end

test("a helper's 10 adds 2, and a 9 adds nothing", function(t)
  t:equal(force(t, "DRH", 9, 14), { 14 + 2 + 2, 1, true }) -- Dothal has Strength +1
  t:equal(force(t, "DRH", 8, 14), { 14 + 2, 1, false })
end)

test("a helper's 20 adds no more than that", function(t)
  t:equal(force(t, "DRH", 20, 13), { 13 + 2 + 2, 1, false })
end)

test("two helpers add 2 each", function(t)
  t:equal(force(t, "DRHC", 15, 15, 12), { 12 + 2 + 4, 2, true })
  t:equal(force(t, "DRHC", 15, 1, 12), { 12 + 2 + 2, 2, false })
end)

test("there is no room for a third at a door", function(t)
  t:equal(force(t, "DRH\nLC.", 15, 15, 11, 20), { 11 + 2 + 4, 2, false })
end)

test("a friend who is next to neither the hero nor the door does not help", function(t)
  t:equal(force(t, "D.RH", 15), { 15 + 2, 0, false })
end)

test("nor does a fallen friend", function(t)
  local scene = h.scene(t, "GDRH", DOOR)
  scene.D:set_hp(0)
  scene.R:act("force", scene.H)
  t:equal(#h.rolls(scene, "check"), 1)
end)

test("nobody helps to pick a lock", function(t)
  local scene = h.scene(t, "RCH", DOOR)
  scene.C:act("pick-lock", scene.H)
  t:equal(#h.rolls(scene, "check"), 1)
end)

test("away from a door all three may help, each with the skill or its stand-in", function(t)
  local scene = h.scene(t, "CLRD")
  scene:dice(10, 9, 7, 8) -- Lanin's Charisma +0, Regdar's +1, Dothal's Diplomacy +3
  game.run(
    { { check = { skill = "diplomacy", instead = "charisma", difficulty = 20, helped = true } } },
    { actor = scene.C }
  )
  t:equal(h.rolls(scene, "check")[4].total, 8 + 6 + 3 * 2)
end)

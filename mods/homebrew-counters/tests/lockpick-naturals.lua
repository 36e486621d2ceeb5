-- A natural 12 raises Lockpicking for good. A natural 1 snaps the pick, and fails.

local h = require("tests.helpers")

local function try(t, face, difficulty, lockpicks)
  local scene = h.scene(t, "#CH#", {
    C = { is = "basic-game:cam", inventory = {}, lockpicks = lockpicks },
    H = { is = "core:door", lock = { pick = 20 }, lock_difficulty = difficulty },
  })
  scene:dice(face)
  scene.C:act("use-lockpick", scene.H)
  return { skill = scene.C.stats.lockpicking, picks = #scene.C.inventory, open = scene.H.stats.unlocked == true }
end

test("a 12 raises the skill by 1, and an 11 does not", function(t)
  t:equal(try(t, 12, 8), { skill = 3, picks = 1, open = true })
  t:equal(try(t, 11, 8), { skill = 2, picks = 1, open = true })
end)

test("a 12 teaches even when it fails, and the new point comes too late for that roll", function(t)
  t:equal(try(t, 12, 14), { skill = 3, picks = 1, open = false })
end)

test("a 1 snaps one pick, and a 2 does not", function(t)
  t:equal(try(t, 1, 8, 2), { skill = 2, picks = 1, open = false })
  t:equal(try(t, 2, 8), { skill = 2, picks = 1, open = false })
end)

test("a 1 fails even where its total would do", function(t)
  t:equal(try(t, 1, 2), { skill = 2, picks = 0, open = false })
end)

test("a fate point turns a 1 into a success, and saves the pick", function(t)
  local scene = h.fated(t, "#CH#", { H = { is = "core:door", lock = { pick = 20 }, lock_difficulty = 8 } })
  scene:dice(1)
  scene:answer("yes")
  scene.C:act("use-lockpick", scene.H)
  t:ok(scene.H.stats.unlocked and h.item(scene.C, "lockpick"))
end)

-- A d12 plus Deactivate trap makes a trap safe, and a failure springs it.

local h = require("tests.helpers")

local function found(fields)
  fields.is, fields.hidden, fields.run = "core:trap", false, { { damage = 3 } }
  return { T = fields }
end

local function try(t, hero, face, difficulty)
  local scene = h.scene(t, "#" .. hero .. "T#", found({ disarm = 30, trap_difficulty = difficulty, worth = 100 }))
  scene:dice(face)
  scene[hero]:act("deactivate-trap", scene.T)
  return scene.T.state, scene[hero]
end

test("8 makes it safe, and earns its worth", function(t)
  local state, regdar = try(t, "R", 8)
  t:equal({ state, regdar.hp, regdar.stats.xp }, { "disarmed", 12, 100 })
end)

test("7 springs it", function(t)
  local state, regdar = try(t, "R", 7)
  t:equal({ state, regdar.hp }, { "sprung", 12 - 3 })
end)

test("the skill is added, against the trap's own difficulty if it has one", function(t)
  t:equal(try(t, "C", 7, 10), "sprung")
  t:equal(try(t, "C", 8, 10), "disarmed")
end)

test("a natural 12 raises it by 1, and an 11 does not", function(t)
  t:equal(select(2, try(t, "C", 12)).stats.deactivate_trap, 3)
  t:equal(select(2, try(t, "C", 11)).stats.deactivate_trap, 2)
end)

test("a trap must have been found, and have some way to be disarmed", function(t)
  local scene = h.scene(t, "#CT#", { T = "basic-game:gas-trap" })
  t:ok(h.refusal(scene.C, "deactivate-trap", scene.T))
  scene = h.scene(t, "#CT#", found({}))
  t:equal(h.refusal(scene.C, "deactivate-trap", scene.T), "It has no catch to find")
  scene = h.scene(t, "#CT#", found({ trap_difficulty = 9 }))
  t:equal(h.refusal(scene.C, "deactivate-trap", scene.T), nil)
end)

test("the bot uses it where its chance is fair", function(t)
  local scene = h.scene(t, "#CT#", found({ disarm = 30 }))
  scene:dice(6)
  scene:bot()
  t:equal(scene.T.state, "disarmed")
end)

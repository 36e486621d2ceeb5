-- With a lockpick, next to a lock, a d12 plus the skill must come to more than the difficulty.

local h = require("tests.helpers")

local function locked(t, fields, map)
  fields.is, fields.lock = fields.is or "core:door", fields.lock or { pick = 20 }
  return h.scene(t, map or "#CH#", { H = fields })
end

---Cam, who has Lockpicking 2, tries with these dice. Gives whether the lock is open.
local function picks(scene, ...)
  scene:dice(...)
  scene.C:act("use-lockpick", scene.H)
  return scene:require("core").lock_of(scene.H) == nil
end

test("equal fails and one above opens, on a door or a chest", function(t)
  for _, counter in ipairs({ "core:door", "core:chest" }) do
    local scene = locked(t, { is = counter, lock_difficulty = 8 })
    t:equal(picks(scene, 6), false, counter)
    t:ok(picks(scene, 7), counter)
  end
end)

test("it takes a lockpick", function(t)
  local scene = locked(t, {}, "#CHR#")
  t:equal(h.refusal(scene.R, "use-lockpick", scene.H), "That takes a lockpick")
  h.item(scene.C, "lockpick"):give_to(scene.R)
  t:equal(h.refusal(scene.R, "use-lockpick", scene.H), nil)
end)

test("the lock must be adjacent", function(t)
  local scene = locked(t, {}, "#C.H#")
  t:equal(h.refusal(scene.C, "use-lockpick", scene.H), "Too far away")
end)

test("a lock with no difficulty rolls d6+5, once", function(t)
  local scene = locked(t, {})
  t:equal(picks(scene, 4, 7), false) -- 9 against 9.
  t:ok(picks(scene, 8))
  t:fails(function()
    picks(locked(t, {}), 7)
  end, "a d6 is being rolled")
end)

test("the leaves of a double door share one difficulty", function(t)
  local scene = h.scene(t, "#CH#\n#.J#", {
    H = "core:double-door",
    J = { is = "core:double-door", lock = { pick = 20 }, lock_difficulty = 10 },
  })
  t:equal(picks(scene, 8), false)
  t:ok(picks(scene, 9))
end)

test("it is offered beside the rule set's own way", function(t)
  local scene = locked(t, {})
  t:ok(scene.C:can("pick-lock", scene.H))
  t:ok(scene.C:can("use-lockpick", scene.H))
end)

test("never for a lock that only a key opens, or a door with no lock", function(t)
  local scene = locked(t, { lock = { key = "core:key" } })
  t:equal(h.refusal(scene.C, "use-lockpick", scene.H), "Only its key will open it")
  scene = h.scene(t, "#CH#")
  t:ok(h.refusal(scene.C, "use-lockpick", scene.H))
end)

test("the bot looks for traps, and then uses its lockpick", function(t)
  local scene = locked(t, { lock_difficulty = 7 })
  scene:dice(5)
  scene:bot()
  h.end_round(scene, 6)
  scene:dice(6)
  scene:bot()
  t:equal(scene:require("core").lock_of(scene.H), nil)
end)

-- Picking and forcing, with the figures of Encounter Two's doors and chest.

local h = require("tests.helpers")

local LOCKED = {
  H = { is = "core:door", lock = { pick = 20, force = 18 } },
  X = { is = "core:chest", lock = { pick = 15, force = 15 }, inventory = { "magic-boots" } },
}

---Tries the door's lock, and gives whether the door can now be opened.
local function try(scene, hero, action, ...)
  scene:dice(...)
  hero:act(action, scene.H)
  return (hero:can("open", scene.H, nil, true))
end

test("a locked door does not open", function(t)
  local scene = h.scene(t, "#RH#", LOCKED)
  t:fails(function()
    scene.R:act("open", scene.H)
  end, "locked")
end)

test("Cam picks a lock of 20 on a 13, and not on a 12", function(t)
  for face = 12, 13 do
    local scene = h.scene(t, "#CH#", LOCKED)
    t:equal(try(scene, scene.C, "pick-lock", face), face == 13)
  end
end)

test("nobody else can pick a lock", function(t)
  for _, letter in ipairs({ "L", "R", "D" }) do
    local scene = h.scene(t, "#" .. letter .. "H#", LOCKED)
    h.refused(t, scene[letter], "pick-lock", scene.H)
  end
end)

test("Cam has one try at each lock", function(t)
  local scene = h.scene(t, "#HCH#", LOCKED)
  try(scene, scene.C, "pick-lock", 12)
  h.next_turn(scene)
  h.refused(t, scene.C, "pick-lock", scene.H)
  t:ok(scene.C:can("pick-lock", scene.H2))
end)

test("a double door has one lock", function(t)
  local map = [[
    CW
    .V
  ]]
  local scene = h.scene(t, map, { W = { is = "core:double-door", lock = { pick = 20 } }, V = "core:double-door" })
  scene:dice(12)
  scene.C:act("pick-lock", scene.W)
  h.refused(t, scene.C, "pick-lock", scene.V)
  h.refused(t, scene.C, "open", scene.V)
end)

test("Strength forces a lock of 18, and may be tried again", function(t)
  local scene = h.scene(t, "#RH#", LOCKED)
  t:equal(try(scene, scene.R, "force", 15), false)
  t:equal(try(scene, scene.R, "force", 16), true) -- 16 + 2
end)

test("anyone may force a lock that has beaten Cam", function(t)
  local scene = h.scene(t, "#CHL#", LOCKED)
  try(scene, scene.C, "pick-lock", 12)
  t:equal(try(scene, scene.L, "force", 1, 18), false) -- Cam's 1 is no help
  t:equal(try(scene, scene.L, "force", 1, 19), true) -- 19 - 1
end)

test("Cam may pick a lock that he has failed to force", function(t)
  local scene = h.scene(t, "#CH#", LOCKED)
  t:equal(try(scene, scene.C, "force", 17), false)
  t:equal(try(scene, scene.C, "pick-lock", 13), true)
end)

test("a locked chest is searched, then unlocked, and then anyone opens it", function(t)
  local scene = h.scene(t, "#CXR#", LOCKED)
  h.refused(t, scene.C, "pick-lock", scene.X)
  scene:dice(11, 8) -- Search 11 + 4, Open Lock 8 + 7
  scene.C:act("search", scene.X)
  h.refused(t, scene.R, "open", scene.X)
  scene.C:act("pick-lock", scene.X)
  scene.R:act("open", scene.X)
  t:ok(h.item(scene.R, "magic-boots"))
end)

-- Who sets a chest's trap off, and what is left afterwards. The trap is Encounter Two's.

local h = require("tests.helpers")

local SEARCH = { C = 4, L = 3, R = 2, D = 3 }

---A lone hero makes a Search of this total. Of the dice after it, `1, 3` is a failed save and 3 damage.
local function searched(t, hero, total, ...)
  local scene = h.scene(t, "#" .. hero .. "X#", { X = { is = "core:chest", inventory = { "magic-boots" } } }, {
    things = { { id = "trap", is = "shock-trap", at = { 2, 0 } } },
  })
  scene:dice(total - SEARCH[hero], ...)
  scene[hero]:act("search", scene.X)
  return scene
end

---The trap's state, and the hit points that it has cost.
local function outcome(scene, hero)
  return { scene.trap.state, scene[hero].max_hp - scene[hero].hp }
end

for _, hero in ipairs({ "L", "R", "D" }) do
  test(hero .. " springs it with a Search of 15, and not with 14", function(t)
    t:equal(outcome(searched(t, hero, 14, 1, 3), hero), { "hidden", 0 })
    t:equal(outcome(searched(t, hero, 15, 1, 3), hero), { "sprung", 3 })
  end)
end

test("Cam's Search of 15 shows it without springing it, and 14 does neither", function(t)
  t:equal(outcome(searched(t, "C", 14, 1, 3), "C"), { "hidden", 0 })
  t:equal(outcome(searched(t, "C", 15, 1, 3), "C"), { "found", 0 })
end)

test("it has to be found before it is disarmed, and only Cam can do that", function(t)
  local scene = searched(t, "C", 14)
  h.refused(t, scene.C, "disarm", scene.trap)
  scene = searched(t, "C", 15)
  t:ok(scene.C:can("disarm", scene.trap, nil, true))
  scene.C:remove()
  h.refused(t, game.spawn("basic-game:regdar", { 1, 0 }), "disarm", scene.trap)
end)

for face, expected in pairs({ [10] = { "sprung", 3 }, [11] = { "disarmed", 0 } }) do
  test("a Disable Device of " .. face + 4 .. " leaves it " .. expected[1] .. ", and the chest is then safe", function(t)
    local scene = searched(t, "C", 15, face, 1, 3, 1, 3)
    scene.C:act("disarm", scene.trap)
    t:equal(outcome(scene, "C"), expected)
    h.refused(t, scene.C, "disarm", scene.trap)
    t:equal(h.haul(scene, scene.C, "open", scene.X), { "magic-boots" })
    t:equal(outcome(scene, "C"), expected)
  end)
end

test("opening the chest with the trap still armed springs it", function(t)
  local scene = searched(t, "C", 15, 1, 3)
  scene.C:act("open", scene.X)
  t:equal(outcome(scene, "C"), { "sprung", 3 })
end)

test("it fires once, and whoever sprang it can still have the treasure", function(t)
  local scene = searched(t, "R", 15, 1, 3)
  t:equal(h.haul(scene, scene.R, "open", scene.X, 1, 3), { "magic-boots" })
  t:equal(outcome(scene, "R"), { "sprung", 3 })
end)

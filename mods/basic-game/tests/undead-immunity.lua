-- The dead have no weak spot for Cam to find. His arrows pierce, so no hide here takes anything off.

local a = require("tests.advanced")
local h = require("tests.helpers")

---What Cam's arrow does as a fight opens and he goes first: a 2, and a 3 for any sneak attack.
local function opening_shot(t, build, monster)
  local scene = build(t, "#CH.M#", { M = monster }, { fog = true })
  if build == a.scene then
    scene:dice(20, 1)
  end
  scene:choose("open", scene.H)
  return h.wound(scene, scene.C, "shoot", scene.M, 20, 2, 3)
end

for _, monster in ipairs({ "skeleton", "fire-skeleton", "orc-zombie" }) do
  test(monster .. " caught unready takes no sneak attack, under either set of rules", function(t)
    t:equal(opening_shot(t, a.scene, monster), 2)
    t:equal(opening_shot(t, h.scene, monster), 2)
  end)
end

test("the living still take one", function(t)
  t:equal(opening_shot(t, a.scene, "orc-mauler"), 2 + 3)
end)

test("a flanked zombie is easier to hit, and takes no more damage", function(t)
  for monster, damage in pairs({ ["orc-zombie"] = 2, ["orc-mauler"] = 2 + 3 }) do
    local scene = a.turn_of(t, "C", "#CMR#", { M = monster })
    t:equal(h.attack_bonus(scene, scene.C, scene.M), 0 + 2)
    t:equal(h.wound(scene, scene.C, "attack", scene.M, 20, 2, 3), damage, monster)
  end
end)

test("the altar is stone, and takes none", function(t)
  local scene = t:scene({ dungeon = "encounter-3" })
  scene.cam:put({ 5, 5 })
  t:equal(h.wound(scene, scene.cam, "shoot", scene.altar, 20, 2, 3), 2)
end)

test("a gargoyle is alive, and takes one", function(t)
  t:equal(opening_shot(t, h.scene, { is = "lesser-gargoyle", reduction = { amount = 1 } }), 2 + 3 - 1)
end)

-- What is behind Encounter Five's cobwebs.

local e = require("tests.encounters")
local h = require("tests.helpers")

local function at_the_webs(t, square)
  local scene = t:scene({ dungeon = "encounter-5" })
  scene.cam:put(square)
  return scene
end

---Cam clears the left alcove. The skeleton rolls worst for initiative, and then `...` for its blow.
local function left_cleared(t, ...)
  local scene = at_the_webs(t, { 2, 3 })
  scene:dice(20, 20, 20, 20, 1, ...)
  scene:choose("examine", scene["left-webs"])
  return scene, scene["fire-skeleton"]
end

test("clearing webs takes all of a turn", function(t)
  local scene = at_the_webs(t, { 8, 3 })
  scene:choose("move", { 9, 3 })
  t:equal((scene.cam:can("examine", scene["right-webs"])), false)
  h.next_turn(scene)
  scene:choose("examine", scene["right-webs"])
  t:equal(scene["right-webs"].at, nil)
  t:equal(game.current() == scene.cam and scene.cam:can("move", { 8, 3 }), false)
end)

test("until then an alcove cannot be entered, and shows nothing", function(t)
  local scene = at_the_webs(t, { 2, 3 })
  h.refused(t, scene.cam, "move", { 2, 2 })
  t:equal({ game.thing("left-chest"), game.thing("fire-skeleton") }, {})
end)

test("the Fire Skeleton strikes at once at whoever clears the left, at +3 for d6+3", function(t)
  t:equal(left_cleared(t, 13, 4).cam.hp, 13 - 7) -- AC 16
  t:equal(left_cleared(t, 12).cam.hp, 13)
end)

for x = 1, 3 do
  test("it strikes whoever clears them from column " .. x .. ", going round the corner if it must", function(t)
    local scene = at_the_webs(t, { x, 3 })
    scene:dice(20, 20, 20, 20, 1, 13, 4)
    scene:choose("examine", scene["left-webs"])
    t:equal(e.wounds(scene), { 4 + 3, 0, 0, 0 })
  end)
end

test("with its way to that hero barred, it strikes one who bars it", function(t)
  local scene = at_the_webs(t, { 3, 3 })
  e.place(scene, { lanin = { 1, 3 }, regdar = { 2, 3 } })
  scene:dice(20, 20, 20, 20, 1, 20, 4)
  scene:choose("examine", scene["left-webs"])
  t:equal(e.wounds(scene), { 0, 4 + 3, 0, 0 })
end)

test("it bursts for d4+2 on heroes next to it, halved by Reflex 15", function(t)
  local scene, skeleton = left_cleared(t, 1)
  e.place(scene, { ["fire-skeleton"] = { 2, 4 }, regdar = { 3, 5 }, lanin = { 4, 4 } })
  scene:dice(9, 3, 13) -- Reflex +6 and +1
  skeleton:set_hp(0)
  t:equal(e.wounds(scene), { 2, 0, 5, 0 })
end)

test("a burst that fells the last two heroes is a defeat", function(t)
  local scene = h.scene(t, "LSR", { S = "fire-skeleton" })
  for _, creature in ipairs({ scene.L, scene.S, scene.R }) do
    creature:set_hp(1)
  end
  scene:dice(20, 8, 1, 4, 1)
  scene.R:act("attack", scene.S)
  t:equal(game.outcome(), "defeat")
end)

test("it gives 150 XP each, and its chest holds a Weapon", function(t)
  local scene = left_cleared(t, 1)
  e.worth(t, scene, 150, "fire-skeleton")
  t:equal(e.loot(scene, "left-chest", { 1, 2 }), { "magic-weapon" })
end)

test("the right has no monster, and its chest holds a potion and Armor", function(t)
  local scene = at_the_webs(t, { 9, 3 })
  scene:choose("examine", scene["right-webs"])
  t:equal(e.loot(scene, "right-chest", { 9, 2 }), { "healing-potion", "magic-armor" })
  t:equal(#game.things("monster"), 0)
end)

test("the encounter is won only with both monsters beaten", function(t)
  local scene, skeleton = left_cleared(t, 1)
  skeleton:set_hp(0)
  h.refused(t, scene.cam, "leave")
  scene.cam:put({ 5, 3 })
  scene.cam:act("take", scene.gems)
  scene.gargoyle:set_hp(0)
  scene.cam:act("leave")
  t:equal(game.outcome(), "victory")
end)

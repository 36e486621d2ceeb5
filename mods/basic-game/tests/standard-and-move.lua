-- A turn is a standard action and a move action, or two move actions.

local a = require("tests.advanced")
local h = require("tests.helpers")

local ROOM = [[
  ..........
  .PG.......
  HKF.......
]]

---A hurt hero's turn, beside a goblin, a door, a key on the floor and a friend.
local function busy(t, hero)
  local scene = a.turn_of(t, "P", ROOM, { P = hero, K = "core:key", F = "regdar" })
  scene.P:set_hp(1)
  return scene
end

---As `busy`, with the goblin too far off to hinder a spell or a shot.
local function at_leisure(t, hero)
  local scene = busy(t, hero)
  scene.G:put({ 9, 0 })
  return scene
end

local STANDARD = {
  { "an attack", busy, "regdar", "attack", "G" },
  { "a shot", at_leisure, "cam", "shoot", "G" },
  { "a spell", at_leisure, "lanin", "cast", "G", "magic-missile" },
  { "a scroll", at_leisure, "lanin", "cast", nil, "mage-armor-scroll" },
  { "a potion", busy, "regdar", "use", nil, "healing-potion" },
  { "a skill", busy, "cam", "search" },
}

for _, case in ipairs(STANDARD) do
  test(case[1] .. " is a standard action: it leaves one move action, and no second standard", function(t)
    local scene = case[2](t, case[3])
    local hero = scene.P
    scene:dice(1)
    scene:choose(case[4], case[5] and scene[case[5]], case[6] and (h.item(hero, case[6]) or case[6]))
    t:equal((hero:can("listen", scene.H)), false)
    scene:choose("open", scene.H)
    t:equal((hero:can("move", { 0, 1 })), false)
  end)
end

for _, case in ipairs({ { "open", "H" }, { "take", "K" } }) do
  test(case[1] .. " is a move action: it leaves a standard action or a move, and not both", function(t)
    local scene = busy(t, "regdar")
    scene:choose(case[1], scene[case[2]])
    t:ok(scene.P:can("attack", scene.G))
    scene:choose("move", { 1, 0 })
    t:equal((scene.P:can("attack", scene.G)), false)
  end)
end

test("two move actions cover twice the speed, and one leaves a standard action", function(t)
  local scene = a.turn_of(t, "R", "#R.........#")
  t:equal({ (scene.R:can("move", { 9, 0 })), (scene.R:can("move", { 10, 0 })) }, { true, false })
  scene:choose("move", { 5, 0 })
  t:ok(scene.R:can("search"))
  scene:choose("move", { 6, 0 })
  t:equal((scene.R:can("search")), false)
end)

test("a door rides on the end of a move under the starting rules only", function(t)
  for free, build in pairs({ [true] = h.scene, [false] = a.scene }) do
    local scene = build(t, "#R.H.#")
    scene:choose("move", { 2, 0 })
    scene:choose("open", scene.H)
    t:equal((scene.R:can("search")), free)
    scene = build(t, "#R.....H#")
    scene:choose("move", { 6, 0 })
    t:equal((scene.R:can("open", scene.H)), free)
  end
end)

---Cam's turn beside an orc, after a turn in which he shot at it.
local function bow_in_hand(t, build)
  local scene = build(t, "#..C..O#")
  h.wait_for(scene, scene.C)
  scene:dice(1)
  scene:choose("shoot", scene.O)
  t:ok(scene.C:can("move", { 2, 0 }), "the first weapon of a fight is already drawn")
  scene.O:put({ 4, 0 })
  h.next_turn(scene)
  return scene
end

test("a change of weapon takes the move action, under the advanced rules only", function(t)
  for free, build in pairs({ [true] = h.scene, [false] = a.scene }) do
    local scene = bow_in_hand(t, build)
    scene:dice(1)
    scene:choose("attack", scene.O)
    t:equal((scene.C:can("move", { 2, 0 })), free)
  end
end)

test("after a move there is no time both to draw and to strike", function(t)
  local scene = bow_in_hand(t, a.scene)
  scene.O:put({ 5, 0 })
  scene:choose("move", { 4, 0 })
  t:equal((scene.C:can("attack", scene.O)), false)
  scene:choose("draw", nil, "short-sword")
  h.next_turn(scene)
  scene:dice(1)
  scene:choose("attack", scene.O)
  t:ok(scene.C:can("move", { 3, 0 }))
end)

-- Encounter Five's gems, its two chests, and their guardian.

local e = require("tests.encounters")
local h = require("tests.helpers")

local function chamber(t, squares)
  local scene = t:scene({ dungeon = "encounter-5" })
  e.place(scene, squares)
  return scene
end

local function gems_taken(t)
  local scene = chamber(t, { regdar = { 5, 3 } })
  scene.regdar:act("take", scene.gems)
  return scene
end

local function darts_found(t)
  local scene = chamber(t, {})
  e.ransack(scene, scene.cam, scene["trapped-chest"], { 3, 5 })
  return scene
end

local function at_the_lock(id)
  return function(t)
    local scene = chamber(t, {})
    e.ransack(scene, scene[id], scene["locked-chest"], { 8, 5 })
    return scene, scene[id], scene["locked-chest"]
  end
end

test("walking about and looking round wake nothing", function(t)
  local scene = chamber(t, {})
  scene:choose("move", { 5, 3 })
  scene:choose("search")
  h.turns(scene, 8)
  t:equal({ #game.things("monster"), e.fighting(scene) }, { 0, false })
end)

test("the gems are worth 800 gold, and taking them raises the gargoyle", function(t)
  local scene = chamber(t, { cam = { 5, 3 } })
  e.each_gains(t, scene, "gold", 800 / 4, function()
    scene:choose("take", scene.gems)
  end)
  t:equal({ scene.gargoyle.is, e.fighting(scene) }, { "basic-game:lesser-gargoyle", true })
end)

test("so does a search of either chest, even one that fails", function(t)
  for _, chest in ipairs({ "trapped-chest", "locked-chest" }) do
    local scene = chamber(t, {})
    scene.cam:put(scene[chest].at + game.square(0, 1))
    e.try(scene, scene.cam, "search", scene[chest], 1)
    t:equal(#game.things("gargoyle"), 1, chest)
  end
end)

test("it rises only once", function(t)
  local scene = gems_taken(t)
  scene.gargoyle:set_hp(0)
  e.ransack(scene, scene.cam, scene["locked-chest"], { 8, 5 })
  t:equal(e.fighting(scene), false)
end)

test("it strikes with both claws at +6 for d4+2, even after moving", function(t)
  local scene = gems_taken(t)
  scene.cam:put({ 6, 6 })
  e.alone(scene.cam)
  local blows, trail = e.bot_turn(scene, scene.gargoyle, 9, 10, 4) -- AC 16
  t:ok(#trail > 0)
  t:equal({ #blows, scene.cam.hp }, { 2, 13 - 6 })
end)

test("another hero's Search of 15 looses the darts, and 14 does not", function(t)
  for face, state in pairs({ [12] = "hidden", [13] = "sprung" }) do -- Search +2
    local scene = chamber(t, { regdar = { 3, 5 } })
    e.try(scene, scene.regdar, "search", scene["trapped-chest"], face)
    t:equal(scene.darts.state, state)
  end
end)

test("the darts deal 2d4 to those next to the chest, halved by Reflex 15", function(t)
  local scene = chamber(t, { lanin = { 3, 4 }, dothal = { 2, 5 } })
  e.ransack(scene, scene.regdar, scene["trapped-chest"], { 3, 5 }, 11, 4, 3, 13, 4, 3) -- Reflex +4 and +1
  t:equal(e.wounds(scene), { 0, 3, 7, 0 })
end)

test("Cam finds them safely, and needs Disable Device 20", function(t)
  for face, wound in pairs({ [13] = 8, [14] = 0 }) do -- +5, and 1 for his tools
    local scene = darts_found(t)
    t:equal(scene.darts.state, "found")
    e.each_gains(t, scene, "xp", 100, function()
      e.try(scene, scene.cam, "disarm", scene.darts, face, 1, 4, 4)
    end)
    t:equal(scene.cam.hp, 13 - wound)
  end
end)

test("the other chest takes Open Lock 20 or Strength 15", function(t)
  e.lock_needs(t, at_the_lock("cam"), "pick-lock", 20 - 8 - 1)
  e.lock_needs(t, at_the_lock("regdar"), "force", 15 - 2)
end)

test("each chest holds a potion and its own scroll", function(t)
  local function inside(scene, chest)
    return e.finds(scene.cam, function()
      scene.cam:act("open", scene[chest])
    end)
  end
  local scene = darts_found(t)
  e.try(scene, scene.cam, "disarm", scene.darts, 20)
  t:equal(inside(scene, "trapped-chest"), { "healing-potion", "magic-missile-scroll" })
  e.ransack(scene, scene.cam, scene["locked-chest"], { 8, 5 })
  e.try(scene, scene.cam, "pick-lock", scene["locked-chest"], 20)
  t:equal(inside(scene, "locked-chest"), { "divine-favor-scroll", "healing-potion" })
end)

test("the gargoyle gives 225 XP each", function(t)
  e.worth(t, gems_taken(t), 225, "gargoyle")
end)

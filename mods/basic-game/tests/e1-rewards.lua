-- What Encounter One pays.

local h = require("tests.helpers")

local function in_the_hall(t)
  local scene = h.at_the_doors(t)
  scene:choose("open", scene["north-door"])
  scene:dice(1)
  scene:choose("move", { 4, 4 })
  return scene
end

local function victorious(t)
  local scene = in_the_hall(t)
  scene.warrior:set_hp(0)
  scene.archer:set_hp(0)
  return scene
end

local function search_chest(scene, face)
  scene.cam:put({ 10, 7 })
  scene:dice(face)
  scene.cam:act("search", scene.chest)
end

test("the two goblins come to 75 XP each, paid as they fall", function(t)
  local scene = in_the_hall(t)
  h.each_has(t, scene, 0, 0)
  scene.warrior:set_hp(0)
  t:ok(scene.cam.stats.xp > 0 and scene.cam.stats.xp < 75, "a part comes with the first")
  scene.archer:set_hp(0)
  h.each_has(t, scene, 75, 0)
end)

test("a hero who fell earns the same", function(t)
  local scene = in_the_hall(t)
  scene.lanin:set_hp(0)
  scene.warrior:set_hp(0)
  scene.archer:set_hp(0)
  h.each_has(t, scene, 75, 0)
end)

test("a Search of 15 finds the boots, and ends the adventure", function(t)
  local scene = victorious(t)
  search_chest(scene, 11)
  t:ok(h.item(scene.cam, "magic-boots"))
  t:equal(game.outcome(), "victory")
end)

test("if all four miss the boots, it ends without them", function(t)
  local scene = victorious(t)
  for _, id in ipairs(h.PARTY) do
    t:equal(game.outcome(), nil)
    scene[id]:put({ 10, 7 })
    scene:dice(10)
    scene[id]:act("search", scene.chest)
    scene[id]:put({ 5, 4 })
  end
  t:equal({ game.outcome(), #scene.chest.inventory }, { "victory", 1 })
end)

test("taking the boots in mid-fight does not end it", function(t)
  local scene = in_the_hall(t)
  search_chest(scene, 11)
  t:equal(game.outcome(), nil)
  scene.warrior:set_hp(0)
  scene.archer:set_hp(0)
  t:equal(game.outcome(), "victory")
end)

test("examining the medallion gives 25 XP each, once", function(t)
  local scene = victorious(t)
  scene.cam:put({ 9, 5 })
  scene.cam:act("examine", scene.warrior)
  h.each_has(t, scene, 75 + 25, 0)
  h.refused(t, scene.cam, "examine", scene.warrior)
  search_chest(scene, 11)
  t:equal(scene.cam.stats.xp, 75 + 25)
end)

test("returning the medallion pays 100 gold each", function(t)
  local scene = victorious(t)
  scene:answer(1, 1) -- look closer, return it
  search_chest(scene, 11)
  h.each_has(t, scene, 75 + 25, 100)
end)

test("keeping it pays nothing", function(t)
  local scene = victorious(t)
  scene:answer(1, 2) -- look closer, keep it
  search_chest(scene, 11)
  h.each_has(t, scene, 75 + 25, 0)
end)

test("passing it by earns neither", function(t)
  local scene = victorious(t)
  scene:answer(2)
  search_chest(scene, 11)
  h.each_has(t, scene, 75, 0)
end)

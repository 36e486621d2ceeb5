-- What Encounter Two shows, and when.

local h = require("tests.helpers")

local FIRST = { "archer", "locked-chest", "warrior" }
local SECOND = { "archer", "east-door", "gorg", "locked-chest", "plain-chest", "trapped-chest", "warrior", "west-door" }

---The monsters and counters that the party knows of, in alphabetical order.
local function on_view(scene)
  local ids = {}
  for _, thing in ipairs(game.things()) do
    if not thing.tags.hero and scene.cam:knows(thing) then
      ids[#ids + 1] = thing.id
    end
  end
  table.sort(ids)
  return ids
end

local function cam_walks(t, square)
  local scene = t:scene({ dungeon = "encounter-2" })
  scene:choose("move", square)
  return scene
end

test("short of the last two rows there is nothing to see", function(t)
  local scene = cam_walks(t, { 8, 15 })
  t:equal(h.turns(scene, 5), "cam lanin regdar dothal cam")
  t:equal(on_view(scene), {})
end)

test("any square of those rows shows the goblins and the locked chest", function(t)
  for row = 15, 17 do
    t:equal(on_view(cam_walks(t, { 9, row })), FIRST)
  end
end)

test("the mover finishes the turn", function(t)
  local scene = cam_walks(t, { 9, 15 })
  t:equal(game.current(), scene.cam)
  t:ok(scene.cam:can("shoot", scene.warrior))
  t:ok(scene.cam:can("move", { 9, 12 }))
end)

test("a later hero who gets there first does not restart the round", function(t)
  local scene = t:scene({ dungeon = "encounter-2" })
  h.wait_for(scene, scene.regdar)
  scene:choose("move", { 9, 16 })
  t:equal(h.turns(scene, 3), "regdar dothal gorg")
end)

test("the orc, two more chests and the doors wait for the monsters' turn, even in plain sight", function(t)
  local scene = cam_walks(t, { 9, 15 })
  scene:choose("move", { 9, 12 })
  h.wait_for(scene, scene.dothal)
  t:equal(on_view(scene), FIRST)
  scene:end_turn()
  t:equal(on_view(scene), SECOND)
  t:equal(h.turns(scene, 4), "gorg warrior archer cam")
end)

test("they come even if both goblins have fallen by then", function(t)
  local scene = cam_walks(t, { 9, 15 })
  scene.warrior:set_hp(0)
  scene.archer:set_hp(0)
  h.turns(scene, 4)
  t:equal(game.current(), scene.gorg)
  t:ok(scene.cam:knows(scene.gorg) and scene.cam:knows(scene["west-door"]))
end)

test("the harpy and her chests stay out of it until someone sees them", function(t)
  local scene = h.in_the_storeroom(t)
  local function seen()
    return { scene.cam:knows(scene.harpy), scene.cam:knows(scene["west-nest"]), scene.cam:knows(scene["east-nest"]) }
  end
  scene.cam:put({ 5, 10 })
  game.run({ { open = "west-door" } }, {})
  scene:dice(20, 20, 20, 20)
  scene:choose("move", { 5, 7 })
  t:equal(h.turns(scene, 5), "cam lanin regdar dothal cam")
  t:equal(seen(), { false, false, false })
  scene.cam:put({ 8, 3 })
  scene.cam:act("move", { 8, 2 })
  t:equal(seen(), { true, true, true })
end)

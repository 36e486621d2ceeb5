-- A chest gives up its treasure on a Search of 15.

local h = require("tests.helpers")

local BOOTS = { X = { is = "core:chest", inventory = { "magic-boots" } } }

local function search(scene, hero, face)
  scene:dice(face)
  hero:act("search", scene.X)
  return h.item(hero, "magic-boots") ~= nil
end

test("15 finds the treasure, and 14 finds nothing", function(t)
  local scene = h.scene(t, "#RXD#", BOOTS)
  t:equal(search(scene, scene.R, 12), false) -- 12 + 2
  t:equal(search(scene, scene.D, 12), true) -- 12 + 3
end)

test("the searcher must be next to the chest", function(t)
  local scene = h.scene(t, "#R.X#")
  h.refused(t, scene.R, "search", scene.X)
end)

test("a chest does not open without a successful search", function(t)
  local scene = h.scene(t, "#RX#", BOOTS)
  h.refused(t, scene.R, "open", scene.X)
  search(scene, scene.R, 12)
  h.refused(t, scene.R, "open", scene.X)
end)

test("in a fight each hero has one try", function(t)
  local scene = h.scene(t, "#RXD.G#", BOOTS)
  search(scene, scene.R, 12)
  h.next_turn(scene)
  h.refused(t, scene.R, "search", scene.X)
  t:equal(search(scene, scene.D, 12), true)
end)

test("a hero who finds nothing has had its try, and another may search", function(t)
  local scene = h.scene(t, "#RXD#", BOOTS)
  t:equal(search(scene, scene.R, 12), false)
  h.next_turn(scene)
  h.refused(t, scene.R, "search", scene.X)
  t:equal(search(scene, scene.D, 12), true)
end)

local NEEDED = {
  ["a key"] = { { inventory = { "core:iron-key" } } },
  ["steps of its own"] = { { loot = { { finish = "victory" } } } },
  ["a trigger that waits for it"] = { {}, { triggers = { { when = { opened = "X" }, run = { { say = "Found" } } } } } },
}

for what, case in pairs(NEEDED) do
  test("a chest with " .. what .. " takes one search each like any other, but the last one opens it", function(t)
    local chest = table.clone(case[1])
    chest.is = "core:chest"
    local scene = h.scene(t, "#RXD#", { X = chest }, case[2])
    search(scene, scene.R, 1)
    h.refused(t, scene.R, "search", scene.X)
    t:ok(not scene.X.stats.open)
    search(scene, scene.D, 1)
    t:equal(scene.X.stats.open, true)
  end)
end

test("a failed search tells the players the same of a key as of treasure", function(t)
  local function players_view(item)
    local scene = h.scene(t, "#RXD#", { X = { is = "core:chest", inventory = { item } } })
    scene:events()
    search(scene, scene.R, 1)
    return { scene:events(), scene:options(), { scene.R:can("search", scene.X, nil, true) } }
  end
  t:equal(players_view("core:iron-key"), players_view("magic-boots"))
end)

test("treasure that every hero misses is lost", function(t)
  local scene = h.scene(t, "#RXD#", BOOTS)
  t:equal({ search(scene, scene.R, 1), search(scene, scene.D, 1) }, { false, false })
  h.refused(t, scene.R, "search", scene.X)
end)

test("a key is not lost when the last try falls to a hero with no Search", function(t)
  local scene = h.scene(t, "#RXD#", { X = { is = "core:chest", inventory = { "core:iron-key" } } })
  scene.D:set("skills", {})
  search(scene, scene.R, 1)
  search(scene, scene.D, 1)
  t:equal(scene.X.stats.open, true)
end)

test("a chest with `retry_search` may be searched again, once the fight is over", function(t)
  local scene = h.scene(t, "#XR.G#", { X = { is = "core:chest", retry_search = true } })
  search(scene, scene.R, 12)
  h.refused(t, scene.R, "search", scene.X)
  scene.G:set_hp(0)
  search(scene, scene.R, 13)
  t:equal(scene.X.stats.open, true)
end)

---The steps that bring out the chests which an encounter does not start with.
local BROUGHT_OUT = {
  ["encounter-1"] = function(scene)
    game.run({ { open = "north-door" } })
    scene.cam:act("move", { 4, 4 })
  end,
  ["encounter-2"] = function(scene)
    scene:choose("move", { 9, 15 })
    h.wait_for(scene, scene.gorg)
  end,
  ["encounter-4"] = function()
    game.run({ { open = "outer-door" }, { open = "inner-door" } })
  end,
  ["encounter-5"] = function(scene)
    for webs, square in pairs({ ["left-webs"] = { 2, 3 }, ["right-webs"] = { 9, 3 } }) do
      scene.regdar:put(square)
      scene.regdar:act("examine", scene[webs])
    end
  end,
}

for number, chests in ipairs({ 1, 5, 2, 4, 4, 5 }) do
  local dungeon = "encounter-" .. number
  test("no chest of " .. dungeon .. " takes a second search from one hero", function(t)
    local scene = t:scene({ dungeon = dungeon })
    if BROUGHT_OUT[dungeon] then
      BROUGHT_OUT[dungeon](scene)
    end
    t:equal(#game.things("chest"), chests)
    for _, chest in ipairs(game.things("chest")) do
      scene.cam:put(chest.at)
      chest:reveal()
      scene:dice(1)
      scene.cam:act("search", chest)
      for _, monster in ipairs(game.things("monster")) do
        game.run({ { remove = "target" } }, { target = monster })
      end
      h.refused(t, scene.cam, "search", chest)
    end
  end)
end

test("an emptied chest cannot be searched again", function(t)
  local scene = h.scene(t, "#RXD#", BOOTS)
  search(scene, scene.R, 13)
  h.refused(t, scene.D, "search", scene.X)
end)

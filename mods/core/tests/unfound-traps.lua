-- A trap that a search misses leaves the players with just what they would have had with no trap there.

local h = require("tests.helpers")

---Cam searches X. With `trap`, X bears one that only a roll of 20 finds.
local function searched(t, counter, trap, ...)
  local things = {}
  if trap then
    things[1] = { id = "needle", is = "trap", at = { 2, 0 }, find = 24, jams = trap.jams, run = { { damage = 1 } } }
  end
  local scene = h.scene(t, "#CX.#", { cast = { X = counter }, things = things })
  scene:events()
  scene:dice(...)
  scene.C:act("search", scene.X)
  return scene
end

local function players_view(scene)
  return {
    events = scene:events(),
    options = scene:options(),
    searched = scene.X.stats.searched,
    open = scene.X.stats.open,
    search_again = { scene.C:can("search", scene.X, nil, true) },
    open_it = { scene.C:can("open", scene.X, nil, true) },
  }
end

local COUNTERS = {
  ["a door"] = "door",
  ["a locked door"] = { is = "door", lock = { pick = 15 } },
  ["a door that takes a search"] = { is = "door", search = 15 },
  ["a locked chest"] = { is = "chest", lock = { pick = 15 } },
  ["a sealed chest"] = { is = "chest", sealed = true },
  ["a hiding place"] = { is = "goal", tags = { "searchable" }, inventory = { "key" } },
}

for what, counter in pairs(COUNTERS) do
  test(what .. " with an unfound trap is like one with none", function(t)
    for _, face in ipairs({ 1, 19 }) do
      local plain = players_view(searched(t, counter, nil, face, face))
      local trapped = searched(t, counter, {}, face, face)
      t:equal(trapped.needle.state, "hidden")
      t:equal(players_view(trapped), plain, "a roll of " .. face)
    end
  end)
end

test("a failed search of a chest is the same with a trap as without", function(t)
  local plain = players_view(searched(t, "chest", nil, 1))
  t:equal(players_view(searched(t, "chest", {}, 1)), plain)
end)

test("a good search opens a chest whose trap it misses, and so springs the trap", function(t)
  local scene = searched(t, "chest", {}, 19, 19)
  t:equal({ scene.X.stats.open, scene.needle.state, scene.C.hp }, { true, "sprung", scene.C.max_hp - 1 })
end)

test("the chest stays shut if the trap is found, or if it springs and jams", function(t)
  local scene = searched(t, "chest", {}, 19, 20)
  t:equal({ not scene.X.stats.open, scene.needle.state }, { true, "found" })
  scene = searched(t, "chest", { jams = true }, 19, 19)
  t:equal({ not scene.X.stats.open, scene.needle.state }, { true, "sprung" })
end)

test("another hero may find the trap that the first missed on a door", function(t)
  local scene = searched(t, "door", {}, 19, 20)
  game.spawn("basic-game:cam", { 3, 0 }):act("search", scene.X)
  t:equal(scene.needle.state, "found")
end)

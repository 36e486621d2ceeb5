-- Whom a trap strikes, and the traps that are `touchy` or that jam a door.

local h = require("tests.helpers")

local function trapped(t, map, trap)
  trap.is, trap.id, trap.at, trap.run = "trap", "snare", { 2, 0 }, { { damage = 1 } }
  return h.scene(t, map, { things = { trap } })
end

local function wounds(t, trap)
  local scene, lost = trapped(t, "#C.RDL#", trap), {}
  h.run(scene.C, { { spring = "snare" } })
  for index, hero in ipairs({ scene.C, scene.R, scene.D, scene.L }) do
    lost[index] = hero.max_hp - hero.hp
  end
  return lost
end

test("it strikes whoever set it off, or else all in its `radius` or `area`, less those it `spares`", function(t)
  t:equal(wounds(t, {}), { 1, 0, 0, 0 })
  t:equal(wounds(t, { radius = 2 }), { 1, 1, 1, 0 })
  t:equal(wounds(t, { area = { from = { 4, 0 }, to = { 5, 0 } } }), { 0, 0, 1, 1 })
  t:equal(wounds(t, { radius = 2, spares = { "dwarf" } }), { 1, 1, 0, 0 })
end)

test("a failed search springs a `touchy` trap, and no other", function(t)
  for _, case in ipairs({ { true, 10, "sprung" }, { true, 11, "found" }, { false, 10, "hidden" } }) do
    local scene = trapped(t, "#C.#", { find = 15, touchy = case[1] })
    scene:dice(case[2]) -- Search +4
    scene.C:act("search")
    t:equal(scene.snare.state, case[3])
  end
end)

test("one that `jams` keeps its door shut that once", function(t)
  for _, jams in ipairs({ true, false }) do
    local scene = trapped(t, "#CH.#", { jams = jams })
    scene.C:act("open", scene.H)
    t:equal({ scene.C.hp, not scene.H.stats.open }, { 9 - 1, jams })
    t:equal((scene.C:can("open", scene.H)), jams)
  end
end)

test("all whom it strikes share each roll of its damage", function(t)
  local steps = { { damage = "d4+1" }, { damage = "d4+1" } }
  local scene =
    h.scene(t, "#C.R#", { things = { { is = "trap", id = "snare", at = { 2, 0 }, radius = 1, run = steps } } })
  scene:dice(1, 2, 4, 4)
  h.run(scene.C, { { spring = "snare" } })
  t:equal({ scene.C.hp, scene.R.hp }, { 9 - 2 - 3, 12 - 2 - 3 })
end)

test("one that rearms rolls afresh each time", function(t)
  local trap = { is = "trap", id = "snare", at = { 2, 0 }, radius = 1, rearms = true, run = { { damage = "d4" } } }
  local scene = h.scene(t, "#C.R#", { things = { trap } })
  scene:dice(1, 4)
  h.run(scene.C, { { spring = "snare" }, { spring = "snare" } })
  t:equal({ scene.C.hp, scene.R.hp }, { 9 - 1 - 4, 12 - 1 - 4 })
end)

-- A wall's corner between two diagonal neighbours.

local a = require("tests.advanced")
local h = require("tests.helpers")

local CORNER = [[
  O....P#
  #####.G
]]
local OPEN = CORNER:gsub("P#", "P.")

local function beside(t, hero, map)
  return a.turn_of(t, "P", map, { P = hero })
end

test("no blow goes past a corner, either way", function(t)
  local scene = beside(t, "regdar", CORNER)
  h.refused(t, scene.P, "attack", scene.G)
  h.refused(t, scene.G, "attack", scene.P)
  scene = beside(t, "regdar", OPEN)
  t:ok(scene.P:can("attack", scene.G))
  t:ok(scene.G:can("attack", scene.P, nil, true))
end)

test("a wall beside a straight blow is no cover", function(t)
  local scene = beside(t, "regdar", CORNER)
  scene:choose("move", { 5, 1 })
  t:ok(scene.P:can("attack", scene.G))
end)

test("the starting rules let the blow through", function(t)
  local scene = h.scene(t, CORNER, { P = "regdar" })
  t:ok(scene.P:can("attack", scene.G))
end)

test("the cover frees a move", function(t)
  t:equal(a.provoked(beside(t, "regdar", CORNER), { 2, 0 }), 0)
  t:equal(a.provoked(beside(t, "regdar", OPEN), { 2, 0 }), 1)
end)

for _, case in ipairs({ { "a spell", "lanin", "cast", "magic-missile" }, { "a shot", "cam", "shoot" } }) do
  test("the cover frees " .. case[1], function(t)
    for map, free in pairs({ [CORNER] = true, [OPEN] = false }) do
      local scene = beside(t, case[2], map)
      t:equal((scene.P:can(case[3], scene.O, case[4])), free)
    end
  end)
end

test("no step cuts a corner, under either set of rules", function(t)
  for _, build in ipairs({ h.scene, a.scene }) do
    t:equal(build(t, "R#\n..").R:cost_to({ 1, 1 }), 2)
    t:equal(build(t, "R.\n..").R:cost_to({ 1, 1 }), 1)
  end
end)

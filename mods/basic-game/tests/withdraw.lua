-- Giving up a turn to get away unharmed.

local a = require("tests.advanced")
local h = require("tests.helpers")

local CORNERED = "#GR.........#"

local function withdrawing(t, map)
  local scene = a.turn_of(t, "R", map)
  scene:choose("withdraw")
  return scene
end

test("the foe left behind gets no attack, over two whole moves", function(t)
  local scene = withdrawing(t, CORNERED)
  t:equal((scene.R:can("move", { 2 + 9, 0 })), false)
  t:equal(a.provoked(scene, { 2 + 8, 0 }), 0)
end)

test("another foe passed on the way gets its own", function(t)
  t:equal(a.provoked(withdrawing(t, "GR......\n#####O##"), { 7, 0 }), 1)
end)

test("it leaves nothing but moving", function(t)
  local scene = a.turn_of(t, "R", "GR.\n.H.")
  local function allowed()
    return { (scene.R:can("attack", scene.G)), (scene.R:can("search")), (scene.R:can("open", scene.H)) }
  end
  t:equal(allowed(), { true, true, true })
  scene:choose("withdraw")
  t:equal(allowed(), { false, false, false })
end)

test("it is a way out, and no free walk round to the foe's far side", function(t)
  local scene = withdrawing(t, ".....\n.RG..\n.....")
  t:ok(not scene.R:can("move", { 3, 1 }) or a.provoked(scene, { 3, 1 }) == 1)
end)

test("the moves that get away are still offered", function(t)
  t:ok(a.offers(withdrawing(t, CORNERED), "move"))
end)

test("it cannot follow an attack or a move", function(t)
  local scene = a.turn_of(t, "R", "GR\n..")
  scene:dice(1)
  scene:choose("attack", scene.G)
  t:equal((scene.R:can("withdraw")), false)
  h.next_turn(scene)
  t:ok(scene.R:can("withdraw"))
  scene:choose("move", { 1, 1 })
  t:equal((scene.R:can("withdraw")), false)
end)

test("it takes a foe alongside", function(t)
  t:equal((a.turn_of(t, "R", "#G.R.#").R:can("withdraw")), false)
end)

test("it covers that turn only", function(t)
  local scene = withdrawing(t, CORNERED)
  h.next_turn(scene)
  t:ok(scene.R:can("attack", scene.G))
  t:equal(a.provoked(scene, { 5, 0 }), 1)
end)

test("a monster can withdraw too", function(t)
  local scene = a.turn_of(t, "G", "#RG....#")
  scene:choose("withdraw")
  t:equal(a.provoked(scene, { 6, 0 }), 0)
end)

test("the starting rules do not offer it", function(t)
  t:ok(a.offers(a.turn_of(t, "R", CORNERED), "withdraw"))
  t:equal(a.offers(h.scene(t, CORNERED), "withdraw"), false)
end)

-- Cam's extra d6. Each hit here has a 2 for the weapon and, if it is rolled, a 5 for the sneak attack.

local h = require("tests.helpers")

local function hit(scene, actor, action)
  return h.wound(scene, actor, action, scene.O, 20, 2, 5)
end

test("in round one, a blow at a monster that has not acted", function(t)
  local scene = h.scene(t, "#CO#")
  t:equal(hit(scene, scene.C, "attack"), 2 + 5)
end)

test("in round one, a shot as well", function(t)
  local scene = h.scene(t, "#C.O#")
  t:equal(hit(scene, scene.C, "shoot"), 2 + 5)
end)

test("not once the monster has acted, even in round one", function(t)
  local scene = h.scene(t, "#COG#")
  h.wait_for(scene, scene.G)
  t:equal(game.round(), 1)
  t:equal(hit(scene, scene.C, "attack"), 2)
end)

test("not in round two", function(t)
  local scene = h.scene(t, "#CO#")
  h.next_turn(scene)
  t:equal(hit(scene, scene.C, "attack"), 2)
end)

test("in any round when flanking", function(t)
  local scene = h.scene(t, "#COR#")
  h.next_turn(scene)
  t:equal(hit(scene, scene.C, "attack"), 2 + 5)
end)

test("not with a shot at a monster that others flank", function(t)
  local scene = h.scene(t, "#CDOR#")
  h.next_turn(scene)
  t:equal(hit(scene, scene.C, "shoot"), 2)
end)

test("one d6, however many reasons there are", function(t)
  local scene = h.scene(t, "#COR#")
  t:equal(hit(scene, scene.C, "attack"), 2 + 5)
  t:equal(scene.C.stats.sneak_attack, "d6")
end)

test("round one is the fight's, however long the party has explored", function(t)
  local scene = h.scene(t, "#CH.O#", nil, { fog = true })
  h.turns(scene, 3)
  scene:choose("open", scene.H)
  t:equal(hit(scene, scene.C, "shoot"), 2 + 5)
end)

test("nobody else has it", function(t)
  local scene = h.scene(t, "#COR#")
  t:equal(hit(scene, scene.R, "attack"), 2 + 2)
end)

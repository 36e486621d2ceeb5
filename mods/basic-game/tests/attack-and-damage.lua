-- Hitting, hurting and falling.

local h = require("tests.helpers")

test("a hero hits on the monster's Armor Class, and misses one below", function(t)
  local scene = h.scene(t, "#RG#")
  t:equal(h.wound(scene, scene.R, "attack", scene.G, 10), 0)
  t:equal(h.wound(scene, scene.R, "attack", scene.G, 11, 4), 4 + 2) -- 11 + 3 meets AC 14
end)

test("a monster hits on the hero's Armor Class, and misses one below", function(t)
  local scene = h.scene(t, "#RG#")
  t:equal(h.wound(scene, scene.G, "attack", scene.R, 13), 0)
  t:equal(h.wound(scene, scene.G, "attack", scene.R, 14, 5), 5) -- 14 + 3 meets AC 17
end)

test("a blow reaches the next square, diagonals included, and no farther", function(t)
  local map = [[
    R.O
    .G.
  ]]
  local scene = h.scene(t, map)
  t:ok(scene.R:can("attack", scene.G))
  h.refused(t, scene.R, "attack", scene.O)
end)

test("a friend is no target", function(t)
  local scene = h.scene(t, "#RD#")
  h.refused(t, scene.R, "attack", scene.D)
end)

test("a monster stands at 1 hit point, and is defeated at 0", function(t)
  local scene = h.scene(t, "#GRG#")
  h.wound(scene, scene.R, "attack", scene.G, 20, 5)
  h.wound(scene, scene.R, "attack", scene.G2, 20, 6)
  t:equal({ scene.G.hp, scene.G.standing }, { 1, true })
  t:equal({ scene.G2.hp, scene.G2.standing }, { 0, false })
  h.refused(t, scene.R, "attack", scene.G2)
end)

test("Lanin's staff deals at least 1", function(t)
  local scene = h.scene(t, "#LO#")
  t:equal(h.wound(scene, scene.L, "attack", scene.O, 20, 1), 1)
  t:equal(h.wound(scene, scene.L, "attack", scene.O, 20, 2), 1)
  t:equal(h.wound(scene, scene.L, "attack", scene.O, 20, 3), 2)
end)

test("a hero at 0 is out until the fight ends, and then stands with 1 hit point", function(t)
  local scene = h.scene(t, "#LOR#")
  h.wound(scene, scene.O, "attack", scene.L, 20, 8)
  h.wait_for(scene, scene.R)
  t:equal(h.turns(scene, 4), "R O R O")
  t:equal({ scene.L.hp, scene.L.standing }, { 0, false })
  scene.O:set_hp(0)
  t:equal({ scene.L.hp, scene.L.standing }, { 1, true })
end)

test("the game is lost when the last hero falls", function(t)
  local scene = h.scene(t, "#LOC#")
  h.wound(scene, scene.O, "attack", scene.L, 20, 8)
  t:equal(game.outcome(), nil)
  h.wound(scene, scene.O, "attack", scene.C, 20, 8)
  t:equal(game.outcome(), "defeat")
end)

test("a hero who falls outside a fight stands a round later, with 1 hit point", function(t)
  local scene = h.scene(t, "#CR#")
  scene.R:set_hp(0)
  t:equal(scene.R.standing, false)
  h.next_turn(scene)
  t:equal({ scene.R.standing, scene.R.hp }, { true, 1 })
end)

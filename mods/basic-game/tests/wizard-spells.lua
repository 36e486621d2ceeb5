-- Lanin's five spells. A goblin has Will -1 and Fortitude +3.

local h = require("tests.helpers")

local function cast(t, map, spell, face)
  local scene = h.scene(t, map)
  scene:dice(face)
  scene.L:act("cast", scene.G, spell)
  return scene
end

test("Daze: a monster that fails Will 12 loses one turn", function(t)
  t:equal(h.turns(cast(t, "#L..GO#", "daze", 12), 5), "L O L G O")
end)

test("Daze: a monster that makes the save does not", function(t)
  t:equal(h.turns(cast(t, "#L..GO#", "daze", 13), 3), "L G O")
end)

test("Daze cannot be cast on a dragon", function(t)
  local scene = h.scene(t, "L..G.\n.....", { G = "blue-dragon" })
  h.refused(t, scene.L, "cast", scene.G, "daze")
  t:ok(scene.L:can("cast", scene.G, "flare"))
end)

test("Flare: a monster that fails Fortitude 12 attacks at -1, round after round", function(t)
  local scene = cast(t, "#LG#", "flare", 8)
  h.turns(scene, 6)
  t:equal(h.attack_bonus(scene, scene.G, scene.L), 3 - 1)
  t:equal(h.attack_bonus(scene, scene.G, scene.L), 3 - 1)
end)

test("Flare: a monster that makes the save does not", function(t)
  local scene = cast(t, "#LG#", "flare", 9)
  t:equal(h.attack_bonus(scene, scene.G, scene.L), 3)
end)

test("Mage Armor raises Lanin's Armor Class to 19", function(t)
  local scene = h.scene(t, "#LG#")
  scene.L:act("cast", nil, h.item(scene.L, "mage-armor-scroll"))
  h.turns(scene, 6)
  t:equal(h.wound(scene, scene.G, "attack", scene.L, 15), 0)
  t:equal(h.wound(scene, scene.G, "attack", scene.L, 16, 2), 2)
end)

test("Mage Armor is for the caster alone", function(t)
  local scene = h.scene(t, "#LR#")
  h.refused(t, scene.L, "cast", scene.R, h.item(scene.L, "mage-armor-scroll"))
end)

test("Magic Missile deals d4+1 with no roll to hit", function(t)
  t:equal(cast(t, "#L........G#", "magic-missile", 1).G.hp, 8 - 2)
  t:equal(cast(t, "#L........G#", "magic-missile", 4).G.hp, 8 - 5)
  t:fails(function()
    cast(t, "#L.G#", "magic-missile", 5)
  end, "a d4 is being rolled")
end)

test("Magic Missile needs a monster in sight", function(t)
  local scene = h.scene(t, "#RL#G#")
  h.refused(t, scene.L, "cast", scene.G, "magic-missile")
  h.refused(t, scene.L, "cast", scene.R, "magic-missile")
end)

test("Shocking Grasp deals d6 with no roll to hit", function(t)
  t:equal(cast(t, "#LG#", "shocking-grasp", 6).G.hp, 8 - 6)
  t:fails(function()
    cast(t, "#LG#", "shocking-grasp", 7)
  end, "a d6 is being rolled")
end)

test("Shocking Grasp needs a monster next to Lanin", function(t)
  local scene = h.scene(t, "#L.G#")
  h.refused(t, scene.L, "cast", scene.G, "shocking-grasp")
end)

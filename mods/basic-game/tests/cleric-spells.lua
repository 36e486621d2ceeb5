-- Dothal's five spells.

local h = require("tests.helpers")

test("Bane: each monster that fails Will 13 attacks at -1", function(t)
  local map = [[
    GG
    DR
  ]]
  local scene = h.scene(t, map)
  scene:dice(13, 14) -- Will -1
  scene.D:act("cast", nil, "bane")
  h.turns(scene, 12)
  t:equal(h.attack_bonus(scene, scene.G, scene.D), 3 - 1)
  t:equal(h.attack_bonus(scene, scene.G2, scene.D), 3)
  t:equal(h.attack_bonus(scene, scene.R, scene.G), 3)
end)

local ROUND_A_CORNER = [[
  D.G..
  .###.
  ..#O.
]]

test("Bane covers the area, in sight or not", function(t)
  local scene = h.scene(t, ROUND_A_CORNER)
  scene:dice(1, 1)
  scene.D:act("cast", nil, "bane")
  t:equal({ #scene.G:effects(), #scene.O:effects() }, { 1, 1 })
end)

test("Bane can be cast with no monster in sight", function(t)
  local scene = h.scene(t, ROUND_A_CORNER)
  scene.G:set_hp(0)
  scene:dice(1)
  scene.D:act("cast", nil, "bane")
  t:ok(scene.O:effect("baned"))
end)

test("a wall or a shut door ends Bane's area", function(t)
  for _, map in ipairs({ "#GD#O#", "#GDHO#" }) do
    local scene = h.scene(t, map)
    scene:dice(1, 1)
    scene.D:act("cast", nil, "bane")
    t:equal({ #scene.G:effects(), #scene.O:effects() }, { 1, 0 }, map)
  end
end)

test("Bane does not reach a monster in a room yet to be opened", function(t)
  local scene = h.scene(t, "#GDH.O#", nil, { fog = true })
  scene:dice(1, 1)
  scene.D:act("cast", nil, "bane")
  t:equal({ #scene.G:effects(), #scene.O:effects() }, { 1, 0 })
end)

test("Bless: every hero attacks at +1, round after round", function(t)
  local map = [[
    DR.C
    G...
  ]]
  local scene = h.scene(t, map)
  scene.D:act("cast", nil, "bless")
  h.turns(scene, 12)
  t:equal(h.attack_bonus(scene, scene.D, scene.G), 1 + 1)
  t:equal(h.attack_bonus(scene, scene.R, scene.G), 3 + 1)
  t:equal(h.attack_bonus(scene, scene.C, scene.G, "shoot"), 3 + 1)
  t:equal(h.attack_bonus(scene, scene.G, scene.D), 3)
end)

test("Bless adds nothing to damage", function(t)
  local scene = h.scene(t, "#DO#")
  scene.D:act("cast", nil, "bless")
  t:equal(h.wound(scene, scene.D, "attack", scene.O, 20, 4), 4 + 1)
end)

test("Cure Light Wounds heals d8+1 of a hero next to Dothal", function(t)
  local scene = h.scene(t, "#DRC#")
  scene.R:set_hp(1)
  scene.C:set_hp(1)
  h.refused(t, scene.D, "cast", scene.C, "cure-light-wounds")
  scene:dice(8)
  scene.D:act("cast", scene.R, "cure-light-wounds")
  t:equal(scene.R.hp, 1 + 9)
end)

test("Cure Light Wounds heals Dothal himself, up to his maximum", function(t)
  local scene = h.scene(t, "#D#")
  scene.D:set_hp(8)
  scene:dice(8)
  scene.D:act("cast", scene.D, "cure-light-wounds")
  t:equal(scene.D.hp, 11)
end)

test("Divine Favor: +1 to Dothal's own attacks and damage", function(t)
  local map = [[
    DR
    O.
  ]]
  local scene = h.scene(t, map, { D = { is = "dothal", inventory = { "divine-favor-scroll" } } })
  scene.D:act("cast", nil, h.item(scene.D, "divine-favor-scroll"))
  h.turns(scene, 9)
  t:equal(h.wound(scene, scene.D, "attack", scene.O, 10), 0)
  t:equal(h.wound(scene, scene.D, "attack", scene.O, 11, 4), 4 + 1 + 1) -- 11 + 1 + 1 meets AC 13
  t:equal(h.attack_bonus(scene, scene.R, scene.O), 3)
end)

local function guided(t)
  local scene = h.scene(t, "#DRO#")
  scene.D:act("cast", scene.R, "guidance")
  return scene
end

test("Guidance: +1 to the next attack only", function(t)
  local scene = guided(t)
  t:equal(h.attack_bonus(scene, scene.R, scene.O), 3 + 1)
  t:equal(h.attack_bonus(scene, scene.R, scene.O), 3)
end)

test("Guidance: or to the next save", function(t)
  local scene = guided(t)
  t:equal(h.bonus(scene, scene.R, "reflex", "save"), 1 + 1)
  t:equal(h.attack_bonus(scene, scene.R, scene.O), 3)
end)

test("Guidance: or to the next skill check", function(t)
  local scene = guided(t)
  t:equal(h.bonus(scene, scene.R, "search"), 2 + 1)
  t:equal(h.bonus(scene, scene.R, "search"), 2)
end)

test("Guidance: an ability check neither gains from it nor spends it", function(t)
  local scene = guided(t)
  t:equal(h.bonus(scene, scene.R, "strength"), 2)
  t:equal(h.bonus(scene, scene.R, "search"), 2 + 1)
end)

test("Guidance needs a hero next to Dothal", function(t)
  local scene = h.scene(t, "#GD.R#")
  h.refused(t, scene.D, "cast", scene.R, "guidance")
  h.refused(t, scene.D, "cast", scene.G, "guidance")
end)

test("Cure Light Wounds is for the wounded, not the unhurt or the fallen", function(t)
  local scene = h.scene(t, "#DR.G#")
  for hp, allowed in pairs({ [0] = false, [1] = true, [11] = true, [12] = false }) do
    scene.R:set_hp(hp)
    t:equal((scene.D:can("cast", scene.R, "cure-light-wounds", true)), allowed, hp .. " hit points")
  end
end)

-- Two attackers on opposite sides of a foe. Regdar's own bonus is 3.

local h = require("tests.helpers")

local function regdars_bonus(t, map)
  local scene = h.scene(t, map)
  return h.attack_bonus(scene, scene.R, scene.G)
end

test("flanking turns a miss by two into a hit", function(t)
  local scene = h.scene(t, "#RGD#")
  t:equal(h.wound(scene, scene.R, "attack", scene.G, 8), 0)
  t:equal(h.wound(scene, scene.R, "attack", scene.G, 9, 1), 1 + 2) -- 9 + 3 + 2 meets AC 14
end)

test("both flankers get the bonus", function(t)
  local scene = h.scene(t, "#RGD#")
  t:equal(h.attack_bonus(scene, scene.D, scene.G), 1 + 2)
end)

test("opposite corners flank", function(t)
  local map = [[
    R..
    .G.
    ..D
  ]]
  t:equal(regdars_bonus(t, map), 3 + 2)
end)

test("a friend who is not quite opposite does not", function(t)
  local map = [[
    RG.
    ..D
  ]]
  t:equal(regdars_bonus(t, map), 3)
end)

test("nor does a friend a square away, or another monster", function(t)
  t:equal(regdars_bonus(t, "#RG.D#"), 3)
  t:equal(regdars_bonus(t, "#RGO#"), 3)
end)

test("nor does a fallen friend", function(t)
  local scene = h.scene(t, "#RGD#")
  scene.D:set_hp(0)
  t:equal(h.attack_bonus(scene, scene.R, scene.G), 3)
end)

test("two pairs of flankers still add only 2", function(t)
  local map = [[
    .C.
    RGD
    .L.
  ]]
  t:equal(regdars_bonus(t, map), 3 + 2)
end)

test("monsters flank too", function(t)
  local scene = h.scene(t, "#GRO#")
  t:equal(h.attack_bonus(scene, scene.G, scene.R), 3 + 2)
end)

test("a shot never gets the bonus", function(t)
  local scene = h.scene(t, "#ARG#")
  t:equal(h.attack_bonus(scene, scene.A, scene.R, "shoot"), 3)
end)

test("a hidden monster gives no bonus, which would give it away", function(t)
  local function goblins_bonus(hidden)
    local scene = h.scene(t, "#GRO#", { O = { is = "orc-mauler", hidden = hidden } })
    return h.attack_bonus(scene, scene.G, scene.R)
  end
  t:equal(goblins_bonus(true), goblins_bonus(false) - 2)
end)

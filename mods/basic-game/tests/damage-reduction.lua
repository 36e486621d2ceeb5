-- Monsters that take 5 off some wounds.

local h = require("tests.helpers")

---The hero, the action, the face of the damage die, and the damage before anything comes off.
local WEAPONS = {
  longsword = { "R", "attack", 4, 6 },
  ["short sword"] = { "C", "attack", 6, 6 },
  warhammer = { "D", "attack", 5, 6 },
  quarterstaff = { "L", "attack", 6, 5 },
  shortbow = { "C", "shoot", 6, 6 },
}

local REDUCED = {
  skeleton = { "longsword", "short sword" },
  ["fire-skeleton"] = { "longsword", "short sword" },
  ["orc-zombie"] = { "warhammer", "quarterstaff" },
  ["lesser-gargoyle"] = { "longsword", "short sword", "warhammer", "quarterstaff", "shortbow", "spell" },
}

local function facing(t, map, monster, cast)
  cast = cast or {}
  cast.M = monster
  local scene = h.scene(t, map, cast)
  h.next_turn(scene) -- past the round of sneak attacks
  return scene
end

local function grasp(scene)
  scene:dice(6)
  scene.L:act("cast", scene.M, "shocking-grasp")
  return scene.M.max_hp - scene.M.hp
end

for monster, reduced in pairs(REDUCED) do
  test(monster .. ": 5 off " .. table.concat(reduced, ", ") .. ", and nothing off the rest", function(t)
    local sturdy = { is = monster, hp = 30 }
    for name, weapon in pairs(WEAPONS) do
      local hero, action, face, damage = unpack(weapon)
      local scene = facing(t, hero .. (action == "shoot" and ".M" or "M"), sturdy)
      t:equal(
        h.wound(scene, scene[hero], action, scene.M, 20, face),
        damage - (table.find(reduced, name) and 5 or 0),
        name
      )
    end
    t:equal(grasp(facing(t, "LM", sturdy)), table.find(reduced, "spell") and 6 - 5 or 6, "spell")
  end)
end

test("a blow of less than 5 heals nothing", function(t)
  local scene = facing(t, "RM", "skeleton")
  scene.M:set_hp(2)
  t:equal(h.wound(scene, scene.R, "attack", scene.M, 20, 1), 0)
end)

test("the staff's least damage of 1 does not get through", function(t)
  local scene = facing(t, "LM", "orc-zombie")
  t:equal(h.wound(scene, scene.L, "attack", scene.M, 20, 1), 0)
end)

test("it comes off a sneak attack once", function(t)
  local scene = facing(t, "CMR", "lesser-gargoyle")
  t:equal(h.wound(scene, scene.C, "attack", scene.M, 20, 4, 4), 4 + 4 - 5)
end)

local function armed(hero)
  return { is = hero, inventory = { "magic-weapon" } }
end

test("the Weapon gets its bearer past the lesser gargoyle's hide, and nobody else", function(t)
  local scene = facing(t, "RM\nD.", "lesser-gargoyle", { R = armed("regdar") })
  t:equal(h.wound(scene, scene.R, "attack", scene.M, 20, 4), 4 + 2)
  t:equal(h.wound(scene, scene.D, "attack", scene.M, 20, 5), 5 + 1 - 5)
end)

test("it does so for its bearer's spells too", function(t)
  t:equal(grasp(facing(t, "LM", "lesser-gargoyle", { L = armed("lanin") })), 6)
end)

test("it is no help against a skeleton or the zombie", function(t)
  local scene = facing(t, "SRDM", "orc-zombie", { R = armed("regdar"), D = armed("dothal") })
  t:equal(h.wound(scene, scene.R, "attack", scene.S, 20, 4), 4 + 2 - 5)
  t:equal(h.wound(scene, scene.D, "attack", scene.M, 20, 5), 5 + 1 - 5)
end)

-- The blade in Encounter Four's first doors, and the skeleton in the rubble.

local e = require("tests.encounters")
local h = require("tests.helpers")

---Cam alone at the doors, unless others are placed.
local function at_the_doors(t, squares)
  local scene = t:scene({ dungeon = "encounter-4" })
  e.place(scene, squares or { cam = { 9, 15 } })
  return scene, scene["outer-door"]
end

local function blade_found(t)
  local scene, door = at_the_doors(t)
  e.try(scene, scene.cam, "search", door, 11) -- Search +4
  return scene, door
end

test("trying either leaf springs the blade, at +5 for d6+2", function(t)
  for _, leaf in ipairs({ "outer-door", "outer-door-2" }) do
    for face, wound in pairs({ [10] = 0, [11] = 6 + 2 }) do -- AC 16
      local scene = at_the_doors(t)
      e.try(scene, scene.cam, "open", scene[leaf], face, 6)
      t:equal(scene.cam.hp, 9 - wound, leaf)
    end
  end
end)

test("it sweeps the three squares by the doors, and not the row behind", function(t)
  local scene, door = at_the_doors(t, { cam = { 9, 15 }, lanin = { 8, 15 }, regdar = { 10, 15 }, dothal = { 9, 16 } })
  e.try(scene, scene.cam, "open", door, 20, 1, 20, 1, 20, 1, 20, 1)
  t:equal(e.wounds(scene), { 3, 3, 3, 0 })
end)

test("it strikes once, and then the doors open", function(t)
  local scene, door = at_the_doors(t)
  e.try(scene, scene.cam, "open", door, 20, 1)
  e.try(scene, scene.cam, "open", door, 20, 1)
  t:equal({ scene.cam.hp, door.stats.open }, { 9 - 3, true })
end)

test("a Search of 15 finds it, and one of 14 sets it off", function(t)
  local scene = blade_found(t)
  t:equal({ scene.blade.state, scene.cam.hp }, { "found", 9 })
  scene = at_the_doors(t)
  e.try(scene, scene.cam, "search", scene["outer-door"], 10, 20, 2)
  t:equal({ scene.blade.state, scene.cam.hp }, { "sprung", 9 - 4 })
end)

test("Disable Device 15 makes it safe, and 14 sets it off", function(t)
  local scene, door = blade_found(t)
  e.try(scene, scene.cam, "disarm", scene.blade, 11)
  e.try(scene, scene.cam, "open", door, 20, 2)
  t:equal({ scene.cam.hp, door.stats.open }, { 9, true })
  scene = blade_found(t)
  e.try(scene, scene.cam, "disarm", scene.blade, 10, 20, 2)
  t:equal(scene.cam.hp, 9 - 4)
end)

test("the skeleton waits for a hand on the doors, even after a disarm", function(t)
  local scene, door = blade_found(t)
  e.try(scene, scene.cam, "disarm", scene.blade, 20)
  t:equal(game.thing("skeleton"), nil)
  scene.cam:act("open", door)
  t:equal(scene.skeleton.is, "basic-game:skeleton")
end)

test("one skeleton comes, and it holds its blow until the monsters' turn", function(t)
  local scene, door = at_the_doors(t)
  e.try(scene, scene.cam, "open", door, 1)
  t:equal(h.turns(scene, 4), "cam lanin regdar dothal")
  t:equal(scene.cam.hp, 9)
  e.alone(scene.cam)
  e.bot_turn(scene, scene.skeleton, 15, 3)
  t:equal(scene.cam.hp, 9 - 4)
  scene.cam:act("open", door)
  t:equal(#game.things("undead"), 1)
end)

test("blade and skeleton together give 100 XP each, sprung or disarmed", function(t)
  for _, face in ipairs({ 10, 11 }) do
    local scene, door = blade_found(t)
    e.each_gains(t, scene, "xp", 100, function()
      e.try(scene, scene.cam, "disarm", scene.blade, face, 1)
      scene.cam:act("open", door)
      scene.skeleton:set_hp(0)
    end)
  end
end)

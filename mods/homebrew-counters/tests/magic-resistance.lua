-- Hostile magic has no effect on a d12 of 13 minus the total, or more.

local h = require("tests.helpers")

local HEXER = { is = "basic-game:goblin-archer", spells = { "basic-game:magic-missile" } }

local function resists(t, hero, inventory, face)
  local scene = h.scene(t, "#D.W#", { D = { is = "basic-game:" .. hero, inventory = inventory }, W = HEXER })
  scene:dice(face, 1)
  scene.W:act("cast", scene.D, scene.game.def("basic-game:magic-missile"))
  return scene.D.hp == scene.D.max_hp
end

local function needs(t, hero, inventory, face)
  t:ok(resists(t, hero, inventory, face), "a roll of " .. face)
  t:equal(resists(t, hero, inventory, face - 1), false, "a roll of " .. face - 1)
end

test("a dwarf has 12+", function(t)
  needs(t, "dothal", {}, 12)
end)

test("a ring of +2 gives 11+ to one who had none, and 10+ to a dwarf", function(t)
  needs(t, "regdar", { "warding-ring" }, 11)
  needs(t, "dothal", { "warding-ring" }, 10)
end)

test("sources add up, even two of a kind", function(t)
  needs(t, "dothal", { "warding-ring", "warding-ring", "hag-stone" }, 7)
end)

test("a 1 always fails", function(t)
  local rings = {}
  for index = 1, 7 do
    rings[index] = "warding-ring"
  end
  needs(t, "regdar", rings, 2)
end)

test("one who has none does not roll", function(t)
  local scene = h.scene(t, "#R.W#", { W = HEXER })
  scene:dice(4)
  scene.W:act("cast", scene.R, scene.game.def("basic-game:magic-missile"))
  t:equal(scene.R.hp, 12 - 5)
end)

test("a friend's spell is not resisted", function(t)
  local scene = h.scene(t, "#RD#", { R = { is = "basic-game:regdar", hp = 12, magic_resistance = 11 } })
  scene.R:set_hp(1)
  scene:dice(5)
  scene.D:act("cast", scene.R, scene.game.def("basic-game:cure-light-wounds"))
  t:equal(scene.R.hp, 1 + 6)
end)

test("the altar's bolt and a harpy's scream count, and a dragon's breath does not", function(t)
  for power, hp in pairs({ ["altar-bolt"] = 11, ["sonic-scream"] = 11, ["lightning-breath"] = 11 - 8 }) do
    local scene = h.scene(t, "O\n.\nD", {
      O = { is = "basic-game:orc-mauler", powers = { "basic-game:" .. power } },
      D = { is = "basic-game:dothal", saves = { reflex = 3 } },
    })
    scene:dice(12) -- Against the breath it is his save, for half of 16.
    scene.O:act("power", scene.D)
    t:equal(scene.D.hp, hp, power)
  end
end)

test("the harpy's song counts, and a trap does not", function(t)
  local song = { { save = { skill = "will", difficulty = 30, magic = true, failure = { { damage = 2 } } } } }
  local scene = h.scene(t, "#DT#", { T = { is = "core:trap", run = song } })
  scene:dice(12)
  scene.game.run(song, { actor = scene.D })
  t:equal(scene.D.hp, 11)
  scene:dice(12)
  scene:choose("move", { 2, 0 })
  t:equal(scene.D.hp, 11 - 2)
end)

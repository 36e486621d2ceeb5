-- The two trapped ways into the dragon's lair.

local e = require("tests.encounters")
local h = require("tests.helpers")

-- Cam is at the doors, Regdar is at the far end of the other row, and Lanin is just outside the two.
local SEALS = {
  wail = { door = "north-gate", disarm = 15, adds = 2, cam = { 13, 8 }, regdar = { 14, 1 }, lanin = { 15, 7 } },
  frost = { door = "west-gate", disarm = 20, adds = 0, cam = { 10, 13 }, regdar = { 1, 14 }, lanin = { 10, 12 } },
}

for id, seal in pairs(SEALS) do
  local function at_the_doors(t)
    local scene = e.past_grimp(t)
    scene.harpy:remove()
    scene.skeleton:remove()
    e.place(scene, { cam = seal.cam, regdar = seal.regdar, lanin = seal.lanin })
    return scene, scene[seal.door]
  end

  ---Cam finds the seal, and gets this total to disarm it: his skill and tools add 6.
  local function disarm(t, total, ...)
    local scene, door = at_the_doors(t)
    e.try(scene, scene.cam, "search", door, 20)
    e.try(scene, scene.cam, "disarm", scene[id], total - 6, ...)
    return scene, door
  end

  ---Who takes the first turns, once Cam has opened the doors and the monsters have won the initiative.
  local function first_turns(scene, door)
    scene:dice(4, 2, 3, 2, 20)
    scene:choose("open", door)
    return h.turns(scene, 7)
  end

  test(id .. ": opening either leaf sends it down both rows, halved by Fortitude 15", function(t)
    for _, leaf in ipairs({ seal.door, seal.door .. "-2" }) do
      local scene = at_the_doors(t)
      e.try(scene, scene.cam, "open", scene[leaf], 15, 5, 9) -- Fortitude +0 and +5
      t:equal(e.wounds(scene), { math.floor((5 + seal.adds) / 2), 0, 5 + seal.adds, 0 })
      t:ok(scene[leaf].stats.open)
    end
  end)

  test(id .. ": a Search of 15 finds it, and 14 leaves it be", function(t)
    for face, state in pairs({ [9] = "hidden", [10] = "found" }) do
      local scene, door = at_the_doors(t)
      e.try(scene, scene.cam, "search", door, face)
      t:equal(scene[id].state, state)
    end
  end)

  test(id .. ": Disable Device " .. seal.disarm .. " makes it safe, and the lair is surprised", function(t)
    local scene, door = disarm(t, seal.disarm)
    t:equal(first_turns(scene, door), "cam lanin regdar dothal dragon orc archer")
    t:equal(e.wounds(scene), { 0, 0, 0, 0 })
  end)

  test(id .. ": one less breaks it, once, and the lair is ready", function(t)
    local scene, door = disarm(t, seal.disarm - 1, 1, 6, 1)
    t:equal(first_turns(scene, door), "dragon orc archer cam lanin regdar dothal")
    t:equal(e.wounds(scene), { 6 + seal.adds, 0, 6 + seal.adds, 0 })
  end)

  test(id .. ": broken by the doors' opening, it warns the lair as well", function(t)
    local scene, door = at_the_doors(t)
    scene:dice(20, 1, 20)
    t:equal(first_turns(scene, door), "dragon orc archer cam lanin regdar dothal")
  end)
end

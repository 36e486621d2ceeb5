-- The roll buys victims at 1, 2 or 4 points by their build, and each loses a turn. Once a battle.

local h = require("tests.helpers")

local function dazzler(t, map, build)
  return h.scene(t, map, { H = h.hero({ h.stuff("dazzle-spell", "d10") }), M = h.monster({ build = build }) })
end

for build, by_roll in pairs({
  small = { [1] = 1, [2] = 2, [3] = 3 },
  ["man-sized"] = { [1] = 0, [2] = 1, [3] = 1, [4] = 2 },
  big = { [3] = 0, [4] = 1, [7] = 1, [8] = 2 },
}) do
  test("what a roll buys of " .. build .. " foes", function(t)
    for roll, victims in pairs(by_roll) do
      local scene = dazzler(t, "H.MMM", build)
      h.cast(scene, scene.H, scene.M, 6, roll)
      t:equal(#game.things("loses-turn"), victims, "a roll of " .. roll)
    end
  end)
end

test("the caster picks the victims, and each loses exactly one turn", function(t)
  local scene = dazzler(t, "H.MMM", "man-sized")
  scene:answer(scene.M3.id)
  h.cast(scene, scene.H, scene.M, 6, 4)
  t:equal(scene.M3:effect("dazzled").source, scene.H)
  t:equal(h.turns(scene, 6), "H M2 H M M2 M3")
end)

test("it comes back with the next battle", function(t)
  local scene = dazzler(t, "H.M.", "small")
  h.cast(scene, scene.H, scene.M, 6, 1)
  t:equal(h.may(scene.H, "cast", scene.M), false)
  t:equal(h.may(scene.H, "cast", h.next_battle(scene, { 3, 0 })), true)
end)

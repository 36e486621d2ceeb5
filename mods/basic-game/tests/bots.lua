-- Bots under the advanced rules, of which they have been told nothing.

local a = require("tests.advanced")

local FROZEN = { is = "goblin-warrior", speed = 0, hp = 30, tactics = {} }

test("an archer shoots the foe that no friend is next to, since the other costs 4 to hit", function(t)
  for _, case in ipairs({
    { "C.....G\n......R\n.......\n......G", "G2" },
    { "C.....G\n.......\n......R\n......G", "G" },
  }) do
    local scene = a.turn_of(t, "C", case[1], { G = FROZEN, C = { is = "cam", speed = 0 } })
    scene:dice(19, 1)
    scene:bot()
    t:equal(scene[case[2]].hp, 29)
  end
end)

test("a hero who runs for the exit withdraws, and draws no free attack", function(t)
  local cast = { E = "core:exit", G = FROZEN, R = { is = "regdar", inventory = {} } }
  local scene = a.turn_of(t, "R", "E....RG", cast)
  scene.R:set_hp(2)
  scene:dice(19, 1)
  scene:bot()
  scene:bot()
  t:equal(scene.R.hp, 2)
  t:ok(scene.R.at.x < 4)
end)

-- Creatures that are nobody's foe.

local h = require("tests.helpers")

local function bystander(t, map, victory)
  return h.scene(t, map, { victory = victory, cast = { N = { is = "basic-game:goblin-warrior", side = "neutral" } } })
end

test("a neutral creature is nobody's foe, and starts no fight", function(t)
  local scene = bystander(t, "#RN#")
  t:equal({ scene.R:foes(), scene.N:foes() }, { {}, {} })
  t:equal(scene:require("core").fighting(), false)
end)

test("no bot attacks it, and it attacks nobody", function(t)
  local scene = bystander(t, "#RNG#")
  h.play(scene, function()
    return game.round() > 3
  end)
  t:equal({ game.round(), scene.R.hp, scene.N.hp, scene.G.hp }, { 4, 12, 8, 8 })
end)

test("it does not stand in the way of victory", function(t)
  bystander(t, "#NRG#", "all-defeated").G:set_hp(0)
  t:equal(game.outcome(), "victory")
end)

test("a foe that turns neutral ends the fight, and starts another by turning back", function(t)
  local scene = h.scene(t, "#RG#")
  local core = scene:require("core")
  h.run(scene.R, { { set = { who = "G", field = "side", to = "neutral" } } })
  t:equal(core.fighting(), false)
  h.run(scene.R, { { set = { who = "G", field = "side", to = "monsters" } } })
  t:equal(core.fighting(), true)
end)

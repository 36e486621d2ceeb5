-- The Warrior die must meet 2, 4 or 6, for a weak, an average or a tough foe.

local h = require("tests.helpers")

for toughness, needs in pairs({ weak = 2, average = 4, tough = 6 }) do
  test(toughness .. " foes are hit on " .. needs .. ", and missed on one less", function(t)
    local scene = h.scene(t, "HM", { M = h.monster({ toughness = toughness }) })
    t:equal(h.wound(scene, scene.H, "attack", scene.M, needs - 1), 0)
    t:equal(h.wound(scene, scene.H, "attack", scene.M, needs, 3), 3)
  end)
end

test("a d4 cannot hit a tough foe, even on its best face", function(t)
  local scene = h.scene(t, "HM", { H = h.hero({}, { warrior = "d4" }), M = h.monster({ toughness = "tough" }) })
  local dice = h.dice_of(scene, "check", function()
    t:equal(h.wound(scene, scene.H, "attack", scene.M, 4), 0)
  end)
  t:equal(dice, { "d4" })
  t:equal(game.preview_check({ actor = scene.H, target = scene.M, tags = { "attack" } }), 0)
end)

-- Experience by challenge.

local h = require("tests.helpers")

test("a monster's challenge gives its worth", function(t)
  local scene = h.scene(t, "H.")
  local worths =
    { { 0, 10 }, { "1/8", 25 }, { 0.25, 50 }, { "1/2", 100 }, { 1, 200 }, { 5, 1800 }, { 17, 18000 }, { 30, 155000 } }
  for _, row in ipairs(worths) do
    local monster = game.spawn({ is = "zombie", challenge = row[1] }, { 1, 0 })
    t:equal(monster.stats.worth, row[2])
    monster:remove()
  end
  t:equal(scene.H.stats.xp, 0)
end)

test("the heroes share it, and a `worth` of its own comes first", function(t)
  local scene = h.scene(t, "HFOG", { G = { worth = 8 } })
  scene.O:set_hp(0)
  scene.G:set_hp(0)
  t:equal({ scene.H.stats.xp, scene.F.stats.xp }, { 54, 54 })
end)

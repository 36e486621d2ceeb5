-- Every sort of training is reported as `level`.

local h = require("tests.helpers")

for figure, text in pairs({
  warrior = "Recruit's Warrior die is now d10",
  stuff = "Recruit now has: Sword d8",
  hp = "Recruit now has 16 hit points",
}) do
  test("training " .. figure, function(t)
    local scene = h.in_town(t, 0, { h.stuff("sword", "d6") }, { warrior = "d8" })
    game.run({ { ["advance-figure"] = figure } }, { actor = scene.H })
    local told
    for _, event in ipairs(scene:events()) do
      told = event.kind == "level" and event.text or told
    end
    t:equal(told, text)
  end)
end

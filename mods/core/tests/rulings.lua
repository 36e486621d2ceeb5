-- The referee's calls for checks, and wandering monsters.

local h = require("tests.helpers")

local LIST = {
  skills = { "search", "move-silently" },
  saves = { "will" },
  difficulties = { 10, 15, 20 },
  instead = { listen = "wisdom" },
}

local function last_line(scene)
  local events = scene:events()
  return events[#events]
end

test("every standing hero rolls, and the log sums up who made it", function(t)
  local scene = h.scene(t, "#CRD#")
  scene.D:set_hp(0)
  scene:dice(20, 1)
  scene:answer("will 15")
  scene:require("core.called-checks").of_party(LIST)
  t:equal(last_line(scene).text, "Will 15. Made it: Cam. Failed: Regdar")
end)

test("one who lacks the skill rolls what the rule set offers in its place, or cannot try", function(t)
  local scene = h.scene(t, "#R#")
  scene:dice(20)
  scene:answer("=listen 14", "=pick lock 14")
  scene:require("core.called-checks").of_party(LIST)
  t:equal(last_line(scene).text, "Listen 14. Made it: Regdar")
  scene:require("core.called-checks").of_party(LIST)
  t:equal(last_line(scene).text, "Pick lock 14. Made it: nobody. Could not try: Regdar")
end)

test("a check may be typed, and what cannot be read is asked again", function(t)
  for words, against in pairs({ ["=Search 14"] = 14, ["=wil hard"] = 20 }) do
    local scene = h.scene(t, "#C#")
    scene:answer("=juggle 3", "=search", words)
    scene:require("core.called-checks").of_one(LIST, scene.C)
    t:equal(last_line(scene).roll.against, against, words)
  end
end)

test("a wanderer is one of the faction's troops, and takes turns though nobody sees it", function(t)
  local scene = h.scene(t, "#R#..#", { fog = true })
  local troop = scene:require("core").faction().stats.troops[1].is
  scene:answer(troop.id)
  scene:require("core.rulings").bring_wanderer(game.square(4, 0))
  t:equal(game.creatures("monsters")[1].is, troop.id)
end)

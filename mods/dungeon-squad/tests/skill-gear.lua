-- A cloak, gloves, boots, lock-picks and a pole each add one size to one sort of Explorer roll.

local h = require("tests.helpers")

local HELPS = {
  ["hiding-cloak"] = "hide",
  ["climbing-gloves"] = "climb",
  ["elven-boots"] = "sneak",
  ["lock-picks"] = "pick-lock",
  ["ten-foot-pole"] = "disarm",
}

for item, helped in pairs(HELPS) do
  test(item .. " helps to " .. helped .. ", and with nothing else", function(t)
    local scene = h.scene(t, "H", { H = h.hero({ item }, { explorer = "d8" }) })
    for _, skill in pairs(HELPS) do
      t:equal(h.skill_die(scene, scene.H, skill), skill == helped and "d10" or "d8", skill)
    end
    t:equal(#scene.H.inventory, item == "ten-foot-pole" and 0 or 1)
  end)
end

test("a pole lets a d4 disarm a trap, and only one pole is lost", function(t)
  local hero = h.hero({ "ten-foot-pole", "ten-foot-pole" }, { explorer = "d4" })
  local scene = h.scene(t, "HT", { H = hero, T = { is = "dart-trap", hidden = false } })
  scene:dice(6)
  scene.H:act("disarm", scene.T)
  t:equal({ scene.T.state, #scene.H.inventory }, { "disarmed", 1 })
end)

test("a d12 has no use for the pole, and keeps it", function(t)
  local scene = h.scene(t, "H", { H = h.hero({ "ten-foot-pole" }) })
  t:equal({ h.skill_die(scene, scene.H, "disarm"), #scene.H.inventory }, { "d12", 1 })
end)

test("flimsy gear is not lost to a roll that the players know nothing of", function(t)
  local hero = h.hero({ { is = "ten-foot-pole", ranks = { search = 1 } } }, { explorer = "d4" })
  local scene = h.scene(t, "HS.", { H = hero, S = "core:secret-door" })
  scene:dice(1)
  scene.H:act("search")
  t:equal(#scene.H.inventory, 1)
end)

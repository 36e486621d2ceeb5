-- A +1 moves a die up one size, for its own activity.

local h = require("tests.helpers")

local function booted(t, explorer, inventory)
  return h.scene(t, "H", { H = h.hero(inventory or { "elven-boots" }, { explorer = explorer }) })
end

test("each die goes up one size, and d12 is the top", function(t)
  for plain, better in pairs({ d4 = "d6", d6 = "d8", d8 = "d10", d10 = "d12", d12 = "d12" }) do
    local scene = booted(t, plain)
    t:equal(h.skill_die(scene, scene.H, "sneak"), better)
  end
end)

test("it adds nothing to the face", function(t)
  local scene = booted(t, "d4")
  t:equal(h.check(scene, scene.H, "sneak", "easy", 1).success, false)
end)

test("it does nothing for another activity", function(t)
  local scene = booted(t, "d4")
  t:equal(h.skill_die(scene, scene.H, "climb"), "d4")
end)

test("a second pair of boots is no better", function(t)
  local scene = booted(t, "d4", { "elven-boots", "elven-boots" })
  t:equal(h.skill_die(scene, scene.H, "sneak"), "d6")
end)

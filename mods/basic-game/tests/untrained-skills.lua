-- An ability stands in for a skill that a hero lacks, unless the skill takes training.

local a = require("tests.advanced")
local h = require("tests.helpers")

---Whether a hero passes a `check` step at 15 with this face.
local function passes(scene, hero, skill, face)
  scene:dice(face)
  scene.game.run(
    { { check = { skill = skill, difficulty = 15, success = { { say = "Done it." } } } } },
    { actor = hero }
  )
  return h.told(scene, "Done it.")
end

local STAND_INS = {
  { "L", "balance", 4 },
  { "D", "move-silently", -1 },
  { "R", "diplomacy", 1 },
  { "C", "intimidate", 2 },
  { "R", "jump", 2 },
  { "L", "jump", -1 },
  { "R", "knowledge", 0 },
  { "D", "listen", 2 },
  { "D", "spot", 2 },
}

for _, case in ipairs(STAND_INS) do
  local id, skill, modifier = table.unpack(case)
  test(string.format("%s rolls %+d for %s, and under the starting rules cannot try", id, modifier, skill), function(t)
    local scene = a.scene(t, "#CLRD#")
    t:equal(passes(scene, scene[id], skill, 14 - modifier), false)
    t:equal(passes(scene, scene[id], skill, 15 - modifier), true)
    scene = h.scene(t, "#CLRD#")
    t:equal(passes(scene, scene[id], skill, 20), false)
  end)
end

test("a hero with the skill rolls that, and not the ability as well", function(t)
  local scene = a.scene(t, "#C#")
  t:equal(h.bonus(scene, scene.C, "balance"), 7)
end)

for skill, expert in pairs({ ["open-lock"] = "C", ["disable-device"] = "C", ["decipher-script"] = "L" }) do
  test(skill .. " takes training", function(t)
    local scene = a.scene(t, "#CLD#", a.VETERANS)
    t:equal(passes(scene, scene[expert], skill, 20), true)
    t:equal(passes(scene, scene.D, skill, 20), false)
  end)
end

test("so locks are still left to Cam", function(t)
  local scene = a.scene(t, "#CHL#", { H = { is = "core:door", lock = { pick = 15 } } })
  t:ok(scene.C:can("pick-lock", scene.H, nil, true))
  h.refused(t, scene.L, "pick-lock", scene.H)
end)

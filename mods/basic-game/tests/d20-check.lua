-- A d20 and its modifiers against a target.

local h = require("tests.helpers")

test("a total that meets the target succeeds, and one less fails", function(t)
  local scene = h.scene(t, "#C#")
  local core = scene:require("core")
  scene:dice(11, 10) -- Search +4
  t:equal(core.test(scene.C, "search", 15).success, true)
  t:equal(core.test(scene.C, "search", 15).success, false)
end)

test("attacks, skills, abilities and saves all roll one d20", function(t)
  local scene = h.scene(t, "#RG#")
  h.bonus(scene, scene.R, "listen")
  h.bonus(scene, scene.R, "strength")
  h.bonus(scene, scene.R, "will", "save")
  scene:dice(1)
  scene.R:act("attack", scene.G)
  local rolls = h.rolls(scene, "check")
  t:equal(#rolls, 4)
  for _, roll in ipairs(rolls) do
    t:equal(roll.dice, "d20")
  end
end)

test("a 20 does not hit by itself", function(t)
  local scene = h.scene(t, "#RG#", { G = { is = "goblin-warrior", ac = 24 } })
  t:equal(h.wound(scene, scene.R, "attack", scene.G, 20), 0) -- 20 + 3
end)

test("a 1 does not miss by itself", function(t)
  local scene = h.scene(t, "#RG#", { G = { is = "goblin-warrior", ac = 4 } })
  t:equal(h.wound(scene, scene.R, "attack", scene.G, 1, 3), 3 + 2) -- 1 + 3
end)

test("a 20 deals ordinary damage", function(t)
  local scene = h.scene(t, "#RO#")
  t:equal(h.wound(scene, scene.R, "attack", scene.O, 20, 3), 3 + 2)
end)

test("no face is special in a save", function(t)
  local scene = h.scene(t, "#D#")
  local core = scene:require("core")
  scene:dice(1, 20)
  t:equal(core.test(scene.D, "fortitude", 8, nil, "save").success, true) -- 1 + 7
  t:equal(core.test(scene.D, "reflex", 20, nil, "save").success, false) -- 20 - 1
end)

-- The counts of a turn that a rule set may read and spend for itself.

local h = require("tests.helpers")

local function duel(t)
  local scene = h.scene(t, "RG", { cast = { R = { is = "basic-game:regdar", bonus_actions_per_turn = 1 } } })
  return scene, scene:require("core")
end

test("a rule can give more blows", function(t)
  local scene, core = duel(t)
  scene:dice(1, 1)
  scene:choose("attack", scene.G)
  core.set_blows_left(scene.R, 1)
  scene:choose("attack", scene.G)
  t:equal({ core.blows_left(scene.R), (scene.R:can("attack", scene.G)) }, { 0, false })
end)

test("and spend movement or the bonus action", function(t)
  local scene, core = duel(t)
  local before = core.movement_left(scene.R)
  t:ok(core.has_bonus_action(scene.R))
  core.spend_movement(scene.R, 2)
  core.spend_bonus_action(scene.R)
  t:equal({ core.movement_left(scene.R), core.has_bonus_action(scene.R) }, { before - 2, false })
end)

test("a bot reacts as it is advised", function(t)
  local scene, core = duel(t)
  t:equal({ core.react(scene.G, "Duck", nil, false), core.can_react(scene.G) }, { false, true })
  t:equal({ core.react(scene.G, "Duck", nil, true), core.can_react(scene.G) }, { true, false })
end)

test("a modifier adds a blow to the one that anybody has", function(t)
  local ring = { is = "core:key", modifiers = { attacks_per_action = 1 } }
  local scene = h.scene(t, "RG", { cast = { R = { is = "basic-game:regdar", inventory = { ring } } } })
  scene:dice(1)
  scene:choose("attack", scene.G)
  t:equal(scene:require("core").blows_left(scene.R), 1)
end)

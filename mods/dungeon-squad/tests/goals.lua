-- The goals of the three dungeons follow the story.

local h = require("tests.helpers")

local function goal(scene)
  return scene:storage("core").goal
end

test("each adventure of the campaign begins with its own goal", function(t)
  local scene = t:scene({ campaign = "first-delve" })
  t:ok(goal(scene):find("pies"))
  h.next_adventure(scene)
  t:ok(goal(scene):find("jellies"))
end)

test("the squad is sent home only when the chief is beaten and the pies are rescued", function(t)
  local scene = t:scene({ dungeon = "delve-1" })
  scene.chief:set_hp(0)
  t:equal(goal(scene):find("Move on"), nil)
  game.run(scene.pies.stats.examine, { actor = scene.bruna })
  t:ok(goal(scene):find("Move on"))
end)

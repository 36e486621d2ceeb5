-- Moving on for good, and going back to town.

local h = require("tests.helpers")

local LEAVE = { ["if"] = { { flag = "done" } }, not_yet = "Work to do", run = { { say = "Onward." } } }

local function with_exit(t, map, exit)
  return h.scene(t, map, { cast = { E = exit or "exit" } })
end

test("Move on waits for its conditions, then runs its steps and wins", function(t)
  local scene = h.scene(t, "#R#", { leave = LEAVE })
  t:equal({ scene.R:can("leave") }, { false, "Work to do" })
  h.run(scene.R, { { flag = "done" } })
  scene:choose("leave")
  t:equal({ h.said(scene), game.outcome() }, { "Onward.", "victory" })
end)

test("it is closed during a fight, and to monsters", function(t)
  local scene = h.scene(t, "#RG#", { leave = LEAVE })
  h.run(scene.R, { { flag = "done" } })
  h.refused(t, scene.R, "leave")
  h.run(scene.G, { "surrender" })
  t:ok(scene.R:can("leave"))
  h.refused(t, scene.G, "leave")
end)

test("a dungeon with no `leave` does not have it", function(t)
  h.refused(t, h.scene(t, "#R#").R, "leave")
end)

test("a bot moves on once the room is seen to", function(t)
  local scene = h.scene(t, "#R..V#", { leave = {}, triggers = { { when = "used", run = { { say = "Pulled." } } } } })
  h.play(scene, game.outcome)
  t:equal({ h.said(scene), game.outcome() }, { "Pulled.", "victory" })
end)

test("an exit needs every standing hero within three squares", function(t)
  local scene = with_exit(t, "#ER..D#")
  h.refused(t, scene.R, "retreat", scene.E)
  scene.D:put({ 4, 0 })
  t:ok(scene.R:can("retreat", scene.E))
end)

test("the party rests, even from a fight, and carries its fallen", function(t)
  local scene = with_exit(t, "#ER......DG#")
  scene.R:set_hp(1)
  scene.D:set_hp(0)
  scene:choose("retreat", scene.E)
  t:equal({ scene.R.hp, scene.D.hp, game.outcome() == nil }, { 12, 11, true })
  t:ok(game.distance(scene.D, scene.E) <= 3)
end)

test("monsters go back with their wounds, and sleep until seen again", function(t)
  local map = [[
    ER...
    ####.
    O....
  ]]
  local scene = with_exit(t, map)
  local core = scene:require("core")
  scene.O:put({ 2, 0 })
  scene.O:set_hp(5)
  scene:choose("retreat", scene.E)
  t:equal({ scene.O.at, scene.O.hp, core.fighting(), #game.turn_order() }, { { 0, 2 }, 5, false, 1 })
  scene:choose("move", { 4, 2 })
  t:equal({ core.fighting(), #game.turn_order() }, { true, 2 })
end)

test("`haven` takes the place of the rest", function(t)
  local scene = with_exit(t, "#ER#", { is = "exit", haven = { { say = "Rain." } } })
  scene.R:set_hp(1)
  scene:choose("retreat", scene.E)
  t:equal({ h.said(scene), scene.R.hp }, { "Rain.", 1 })
end)

test("a badly hurt bot goes home to rest", function(t)
  local scene = h.scene(t, "#E....R#", { cast = { E = "exit", R = { is = "basic-game:regdar", inventory = {} } } })
  scene.R:set_hp(2)
  t:ok(h.play(scene, function()
    return scene.R.hp == 12
  end))
end)

test("one who stays down is carried, and does not get up", function(t)
  local cast = { E = "exit", D = { is = "basic-game:dothal", once_fallen = { stays = true } } }
  local scene = h.scene(t, "#ER......DG#", { cast = cast })
  scene.D:set_hp(0)
  scene:choose("retreat", scene.E)
  t:equal({ scene.D.hp, game.distance(scene.D, scene.E) <= 2 }, { 0, true })
end)

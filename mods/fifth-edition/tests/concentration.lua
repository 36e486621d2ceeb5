-- Concentration: one spell at a time, its save, and its end.

local c = require("tests.casting")
local h = require("tests.helpers")

local function blessing(t, changes)
  local scene = c.scene(t, "HF..O", { "bless", "blur", "fire-bolt", "hold-person" }, changes)
  c.cast(scene, "bless")
  return scene
end

test("a second such spell ends the first, and another sort does not", function(t)
  local scene = blessing(t)
  c.cast(scene, "fire-bolt", scene.O, 1)
  t:ok(scene.F.tags.blessed)
  scene:answer("yes")
  scene:choose("cast", nil, game.def("fifth-edition:blur"))
  t:ok(scene.H.tags.blurred and scene.H.tags.concentrating and not scene.F.tags.blessed and not scene.H.tags.blessed)
end)

test("to think better of it costs nothing", function(t)
  local scene = blessing(t)
  scene:answer("no")
  scene:choose("cast", nil, game.def("fifth-edition:blur"))
  t:ok(scene.F.tags.blessed and c.can(scene, "fire-bolt", scene.O))
  t:equal(c.slots(scene, scene.H, 2), 3)
end)

test("the save is against 10, or half the damage if that is more", function(t)
  for _, case in ipairs({ { 1, 6, true }, { 21, 6, true }, { 1, 5, false }, { 25, 8, true }, { 25, 7, false } }) do
    local scene = c.scene(t, "H..O", { "blur" })
    c.cast(scene, "blur")
    scene:dice(case[2])
    h.hurt(scene.H, case[1])
    t:equal(scene.H.tags.blurred == true, case[3], case[1] .. " damage and a " .. case[2])
  end
end)

test("damage that temporary hit points take still counts", function(t)
  local scene = blessing(t)
  scene:require("fifth-edition").give_temporary_hp(scene.H, 10)
  scene:dice(1, 1)
  h.hurt(scene.H, 3)
  t:ok(not scene.F.tags.blessed)
end)

test("it ends when the caster is incapacitated, falls, rests or chooses", function(t)
  local ways = {
    function(scene)
      scene.H:apply("fifth-edition:stunned")
    end,
    function(scene)
      scene.H:set_hp(0)
    end,
    function()
      game.run({ "short-rest" })
    end,
    function(scene)
      scene:choose("stop-concentrating")
    end,
  }
  for _, way in ipairs(ways) do
    local scene = blessing(t)
    way(scene)
    t:ok(not scene.F.tags.blessed and not scene.H.tags.concentrating)
  end
end)

test("a minute is ten rounds", function(t)
  local scene = blessing(t)
  for _ = 1, 9 do
    h.wait_for(scene, scene.H)
  end
  t:ok(scene.F.tags.blessed)
  h.wait_for(scene, scene.H)
  t:ok(not scene.F.tags.blessed)
end)

test("there is nothing to keep up once the victim has saved or died", function(t)
  local scene = c.scene(t, "H..OD", { "hold-person" })
  c.cast(scene, "hold-person", scene.O, 20)
  t:ok(not scene.H.tags.concentrating)
  c.cast(scene, "hold-person", scene.O, 1)
  t:ok(scene.H.tags.concentrating)
  h.hurt(scene.O, 50)
  t:ok(not scene.H.tags.concentrating)
end)

test("a bot does not cast over a spell that is at work", function(t)
  local scene = blessing(t)
  h.bot_turn(scene)
  t:ok(scene.F.tags.blessed)
end)

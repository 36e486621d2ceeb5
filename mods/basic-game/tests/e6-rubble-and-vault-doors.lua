-- The buried chest in Encounter Six's first hall, and the stone doors.

local e = require("tests.encounters")
local h = require("tests.helpers")

local function dug_up(t)
  local scene = e.past_grimp(t)
  e.ransack(scene, scene.regdar, scene.rubble, { 8, 3 })
  scene.regdar:put({ 5, 5 })
  return scene, scene["one-ears-chest"]
end

test("a Search of 15 uncovers the chest, and does not set it off", function(t)
  local scene = e.past_grimp(t, { regdar = { 8, 3 } })
  e.try(scene, scene.regdar, "search", scene.rubble, 12) -- Search +2
  t:equal(game.thing("one-ears-chest"), nil)
  h.refused(t, scene.regdar, "search", scene.rubble)
  scene.lanin:put({ 9, 4 })
  e.try(scene, scene.lanin, "search", scene.rubble, 12) -- Search +3
  t:equal({ scene["one-ears-chest"].is, scene.fire.state }, { "core:chest", "hidden" })
end)

test("anyone but Cam sets off 2d6 of fire next to it, halved by Reflex 15", function(t)
  local scene, chest = dug_up(t)
  e.place(scene, { lanin = { 10, 4 }, dothal = { 9, 5 } })
  e.ransack(scene, scene.regdar, chest, { 8, 3 }, 11, 6, 5, 13, 6, 5) -- Reflex +4 and +1
  t:equal(e.wounds(scene), { 0, 5, 11, 0 })
end)

test("Cam needs Disable Device 20, and the treasure is there either way", function(t)
  for wound, dice in pairs({ [0] = { 14 }, [12] = { 13, 1, 6, 6 } }) do -- +5, and 1 for his tools
    local scene, chest = dug_up(t)
    e.ransack(scene, scene.cam, chest, { 8, 3 })
    e.try(scene, scene.cam, "disarm", scene.fire, unpack(dice))
    t:equal(scene.cam.hp, 13 - wound)
    e.two_rolls_and(t, scene, 300, function(...)
      e.try(scene, scene.cam, "open", chest, ...)
    end)
  end
end)

test("neither stone door can be opened, picked or forced", function(t)
  local scene = e.past_grimp(t, { cam = { 5, 8 } })
  for _, leaf in ipairs({ "vault-door", "vault-door-2" }) do
    for _, action in ipairs({ "open", "pick-lock", "force" }) do
      h.refused(t, scene.cam, action, scene[leaf])
    end
  end
end)

test("the gargoyle's key opens them, for the hero who holds it", function(t)
  local scene = e.summoned(t)
  h.item(scene.gargoyle, "gold-key"):give_to(scene.lanin)
  e.place(scene, { cam = { 5, 8 }, lanin = { 6, 8 } })
  h.refused(t, scene.cam, "open", scene["vault-door"])
  scene.lanin:act("open", scene["vault-door-2"])
  t:equal({ scene["vault-door"].stats.open, scene["vault-door-2"].stats.open }, { true, true })
end)

-- Initiative and surprise.

local h = require("tests.helpers")

local function order()
  local ids = {}
  for index, creature in ipairs(game.turn_order()) do
    ids[index] = creature.id
  end
  return table.concat(ids, " ")
end

local function open_the_door(t, map, changes, ...)
  local scene = h.scene(t, map, changes, { fog = true })
  scene:dice(...)
  scene:choose("open", scene.X)
  return scene
end

test("each hero rolls Dexterity, and monsters of one sort roll once", function(t)
  -- 10 + 1 and 3 + 1 for the heroes, 12 + 2 for the goblins, and 6 + 1 for the orc.
  local scene = open_the_door(t, "HXGGO\nF####", nil, 10, 3, 12, 6)
  t:equal({ order(), game.current() }, { "G G2 H O F", scene.G })
  h.wait_for(scene, scene.G)
  t:equal(order(), "G G2 H O F", "the order lasts")
end)

test("a tie goes to the higher Dexterity, and then to the heroes", function(t)
  open_the_door(t, "HXOG", nil, 10, 10, 9)
  t:equal(order(), "G H O")
end)

test("one who comes later rolls then", function(t)
  local scene = open_the_door(t, "HXO.", nil, 10, 5)
  scene:dice(20)
  game.spawn({ is = "wolf", id = "late" }, { 3, 0 }):reveal()
  t:equal(order(), "late H O")
end)

test("a lurker surprises those whose passive Perception it beats", function(t)
  -- The goblin's Stealth is 8 + 6, against 13 and 15.
  local changes = { G = { lurking = true }, F = { skills = { perception = 5 } } }
  local scene = open_the_door(t, "HXG\nF##", changes, 8, 5, 4, 20)
  t:equal({ scene.H.tags.surprised, scene.F.tags.surprised }, { true })
  t:equal(scene:require("core").can_react(scene.H), false)
  scene:end_turn()
  t:equal(game.current(), scene.F, "the surprised hero's turn is lost")
  t:ok(scene:require("core").can_react(scene.H))
end)

test("one foe in the open gives the others away", function(t)
  local scene = open_the_door(t, "HXGO", { G = { lurking = true } }, 20, 20, 1, 1)
  t:equal(scene.H.tags.surprised, nil)
end)

test("a party that hides can surprise monsters", function(t)
  local scene = h.scene(t, "HXO", nil, { fog = true })
  scene:dice(15, 15, 20, 1)
  scene:choose("hide")
  scene:choose("open", scene.X)
  t:ok(scene.O.tags.surprised)
end)

test("a hero who is dying as the fight begins rolls too", function(t)
  local scene = h.scene(t, "HXO\nF##", nil, { fog = true })
  scene.F:set_hp(0)
  -- Initiative of 15 + 1, 2 + 1 and 1 + 1.
  scene:dice(15, 2, 1)
  scene:choose("open", scene.X)
  scene.F:heal(1)
  t:equal(order(), "H F O")
end)

test("a bystander who is drawn in rolls for the next round", function(t)
  local scene = open_the_door(t, "HXO\nG##", { G = { side = "neutral" } }, 10, 5)
  game.run({ { side = { who = "G", to = "monsters" } } })
  scene:dice(20)
  h.wait_for(scene, scene.H)
  t:equal(order(), "G H O")
end)

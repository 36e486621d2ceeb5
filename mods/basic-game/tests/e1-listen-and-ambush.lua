-- The archer's free shot, and the ear at the door that prevents it.

local h = require("tests.helpers")

---Cam listens if he is given a die for it, then opens the doors and walks in. `shot` is the archer's dice.
local function enter(t, listen, shot)
  local scene = h.at_the_doors(t)
  if listen then
    scene:dice(listen)
    scene.cam:act("listen", scene["north-door"])
  end
  scene:choose("open", scene["north-door"])
  scene:dice(unpack(shot))
  scene:choose("move", { 4, 4 })
  return scene
end

test("unwarned, the first hero in is shot at", function(t)
  t:equal(enter(t, nil, { 13, 4 }).cam.hp, 9 - 4) -- 13 + 3 meets AC 16
  t:equal(enter(t, nil, { 12 }).cam.hp, 9)
end)

test("a Listen of 15 cancels the shot, and one of 14 does not", function(t)
  t:equal(enter(t, 14, { 20, 4 }).cam.hp, 9) -- Wisdom +1
  t:equal(enter(t, 13, { 20, 4 }).cam.hp, 9 - 4)
end)

test("one hero's ear, at either leaf, warns them all", function(t)
  local scene = h.at_the_doors(t)
  scene.regdar:act("move", { 2, 5 })
  scene:dice(14, 20, 4)
  scene.regdar:act("listen", scene["south-door"])
  scene:choose("open", scene["north-door"])
  scene:choose("move", { 4, 4 })
  t:equal(scene.cam.hp, 9)
end)

test("the shot is at whoever enters first, not whoever opened the doors", function(t)
  local scene = h.at_the_doors(t)
  scene:choose("open", scene["north-door"])
  h.wait_for(scene, scene.regdar)
  scene:dice(14, 4) -- 14 + 3 meets AC 17
  scene:choose("move", { 4, 5 })
  t:equal({ scene.regdar.hp, scene.cam.hp }, { 12 - 4, 9 })
  t:equal(h.turns(scene, 4), "cam lanin regdar dothal")
end)

test("the second hero in is not shot at", function(t)
  local scene = enter(t, nil, { 1 })
  scene:dice(20, 4)
  scene.regdar:act("move", { 4, 5 })
  t:equal(scene.regdar.hp, 12)
end)

test("warned or not, the battle then runs in the usual order", function(t)
  t:equal(h.turns(enter(t, nil, { 1 }), 7), "cam lanin regdar dothal warrior archer cam")
  t:equal(h.turns(enter(t, 14, {}), 7), "cam lanin regdar dothal warrior archer cam")
end)

test("warned or not, the archer has a bolt to replace", function(t)
  for _, scene in ipairs({ enter(t, nil, { 1 }), enter(t, 14, {}) }) do
    h.refused(t, scene.archer, "shoot", scene.cam)
    t:ok(scene.archer:can("reload", nil, nil, true))
  end
end)

for _, rules_in_use in ipairs({ "starting", "advanced" }) do
  test("the archer has its shot wherever the first hero comes in, under the " .. rules_in_use .. " rules", function(t)
    for _, way in ipairs({ { 4, 4 }, { 5, 5 }, { 4, 5 }, { 5, 4 } }) do
      local scene = t:scene({ dungeon = "encounter-1", set = { ["basic-game.rules"] = rules_in_use } })
      game.run({ { open = "north-door" } })
      scene.cam:put({ 3, way[1] })
      scene.cam:act("move", { 4, way[2] })
      t:equal(scene.archer.stats.unloaded, true, "from row " .. way[1] .. " to row " .. way[2])
    end
  end)
end

-- Grappling and shoving.

local h = require("tests.helpers")

local function seize(t, map, changes)
  local scene = h.scene(t, map, changes)
  h.start(scene, scene.H, scene.D)
  scene:dice(10, 10)
  scene:choose("grapple", scene.D)
  return scene
end

test("a grapple is Athletics against Athletics or Acrobatics, and a tie is no grapple", function(t)
  local scene = h.scene(t, "HG")
  h.start(scene, scene.H)
  -- At +5 against +2, a hero loses if the goblin rolls 3 or more higher: 17 + 16 + … + 1 ways.
  t:near(scene:forecast("grapple G")[1].chance, 1 - 153 / 400)
  scene:dice(13, 10)
  scene.H:act("grapple", scene.G)
  t:equal(scene.G.tags.grappled, nil)
  scene:dice(12, 10)
  scene.H:act("grapple", scene.G)
  t:ok(scene.G.tags.grappled)
end)

test("the target may be one size larger, and no more", function(t)
  local scene = h.scene(t, "B.HR..\n......\n......")
  t:equal({ (scene.H:can("grapple", scene.B, nil, true)), (scene.H:can("shove", scene.R, nil, true)) }, { true, false })
end)

test("it takes the place of one attack", function(t)
  local scene = seize(t, "HD", { H = { attacks_per_action = 2 } })
  scene:choose("attack", scene.D)
  t:equal((scene.H:can("shove", scene.D)), false)
end)

test("the grappled cannot move, and escape by an action and a contest", function(t)
  local scene = seize(t, "HD..")
  scene:end_turn()
  t:equal((scene.D:can("move", { 2, 0 })), false)
  scene:dice(5, 11)
  scene:choose("escape")
  t:equal({ scene.D.tags.grappled, scene.H.tags.grappling }, {})
  t:equal({ (scene.D:can("move", { 2, 0 })), (scene.D:can("attack", scene.H)) }, { true, false })
end)

test("the grappler drags its victim at half speed", function(t)
  local scene = seize(t, "DH......")
  t:equal((scene.H:can("move", { 5, 0 })), false)
  scene:choose("move", { 4, 0 })
  t:equal({ scene.D.at, scene:require("core").movement_left(scene.H) }, { { 3, 0 }, 0 })
  t:equal(h.count(scene, "Opportunity"), 0)
end)

test("it ends if the grappler lets go or is incapacitated, or the two are forced apart", function(t)
  local endings = {
    function(scene)
      scene:choose("release")
    end,
    function(scene)
      scene.H:apply("stunned")
    end,
    function(scene)
      scene:require("core").shove(scene.D, scene.H, 1)
    end,
  }
  for index, ending in ipairs(endings) do
    local scene = seize(t, "HD..")
    ending(scene)
    t:equal(scene.D.tags.grappled, nil, "ending " .. index)
  end
end)

test("a shove pushes 5 feet, or knocks prone", function(t)
  local scene = h.scene(t, "HD..")
  scene:dice(10, 10, 10, 10)
  scene.H:act("trip", scene.D)
  scene.H:act("shove", scene.D)
  t:equal({ scene.D.tags.prone, scene.D.at }, { true, { 2, 0 } })
end)

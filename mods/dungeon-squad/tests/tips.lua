-- The campaign teaches each thing once, and a question about a die says what one is.

local h = require("tests.helpers")

local function tips(scene)
  local lines = {}
  for _, event in ipairs(scene:events()) do
    lines[#lines + 1] = event.kind == "squad-tip" and event.text or nil
  end
  return lines
end

local function taught(t, map, cast)
  local scene = h.scene(t, map, cast)
  game.run({ "teach" })
  return scene
end

test("the campaign begins with how to walk, and does not say it again", function(t)
  local scene = t:scene({ campaign = "first-delve" })
  local first = tips(scene)
  t:equal(#first, 1)
  t:ok(first[1]:find("walk"))
  h.next_adventure(scene)
  t:equal(tips(scene), {})
end)

test("a dungeon that does not ask for tips has none", function(t)
  t:equal(tips(t:scene({ dungeon = "delve-2" })), {})
end)

test("a door is explained on coming near it", function(t)
  local scene = taught(t, "H.....D", { D = "core:door" })
  scene.H:act("move", { 1, 0 })
  t:equal(tips(scene), {})
  scene.H:act("move", { 4, 0 })
  t:ok(tips(scene)[1]:find("door"))
end)

test("a roll, a wound and a chest are each explained once", function(t)
  local scene = taught(t, "XHY", { X = "core:chest", Y = "core:chest" })
  for _, chest in ipairs({ scene.X, scene.Y }) do
    h.check(scene, scene.H, "climb", "normal", 4)
    game.damage({ target = scene.H, amount = 1 })
    scene.H:act("open", chest)
    t:equal(#tips(scene), chest == scene.X and 3 or 0)
  end
end)

test("an unseen roll brings no tip", function(t)
  local scene = taught(t, "H.D", { D = "core:secret-door" })
  scene:dice(1)
  scene.H:act("search")
  t:equal(tips(scene), {})
end)

test("a fight is explained as it starts, and a spell's 6 and 2 as one is cast", function(t)
  local scene = taught(t, "H...", { H = h.hero({ h.stuff("fireball-spell", "d6") }) })
  local monster = h.next_battle(scene, { 3, 0 })
  h.cast(scene, scene.H, monster, 1)
  local all = table.concat(tips(scene), " ")
  t:ok(all:find("A fight!") and all:find("6 in a fight, and only 2"), all)
end)

test("a d10 is put in plain words", function(t)
  local words = h.scene(t, "H"):require("dungeon-squad.rules.dice").explain("d10")
  t:equal(tostring(words), "A d10 is a die with 10 sides, so it rolls 1 to 10. A bigger die is better.")
end)

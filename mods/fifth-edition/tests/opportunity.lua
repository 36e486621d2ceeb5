-- Opportunity attacks.

local h = require("tests.helpers")

local function attacks_on_a_move(scene, mover, square)
  h.start(scene, mover)
  scene:choose("move", square)
  return h.count(scene, "Opportunity attack")
end

test("leaving a foe's reach draws one attack, with its best weapon, and the move goes on", function(t)
  local scene = h.scene(t, "OH...")
  h.start(scene, scene.H)
  scene:dice(13, 12)
  scene:choose("move", { 4, 0 })
  t:equal({ scene.H.hp, scene.H.at }, { 28 - 15, { 4, 0 } })
end)

test("going round a foe draws none", function(t)
  local scene = h.scene(t, "H..\n.O.")
  t:equal(attacks_on_a_move(scene, scene.H, { 2, 0 }), 0)
end)

test("it takes the reaction, so a second foe gets away", function(t)
  local scene = h.scene(t, "..HOF..")
  t:equal(attacks_on_a_move(scene, scene.H, { 0, 0 }), 1)
  t:equal(scene:require("core").can_react(scene.O), false)
  scene.F:act("move", { 6, 0 })
  t:equal(h.count(scene, "Opportunity attack"), 0)
end)

test("a long reach is left farther off", function(t)
  local scene = h.scene(t, "Y.H...\n......")
  t:equal(attacks_on_a_move(scene, scene.H, { 3, 0 }), 0)
  scene:dice(1)
  scene:choose("move", { 4, 0 })
  t:equal(h.count(scene, "Opportunity attack"), 1)
end)

test("being pushed draws none", function(t)
  local scene = h.scene(t, "OH...")
  scene:events()
  scene:require("core").shove(scene.H, scene.O, 2)
  t:equal({ scene.H.at, h.count(scene, "Opportunity attack") }, { { 3, 0 }, 0 })
end)

test("a foe must see the mover, and be able to react", function(t)
  for _, condition in ipairs({ "blinded", "incapacitated" }) do
    local scene = h.scene(t, "OH...")
    scene.O:apply(condition)
    t:equal(attacks_on_a_move(scene, scene.H, { 4, 0 }), 0, condition)
  end
end)

test("a player is warned, and may let a foe go", function(t)
  local scene = h.scene(t, "HO...")
  h.start(scene, scene.O)
  t:equal(scene:forecast("move 2,0")[1].text, "Sellsword gets an opportunity attack")
  scene:answer("no")
  scene:choose("move", { 4, 0 })
  t:ok(scene:require("core").can_react(scene.H))
end)

test("one who is knocked down stops there", function(t)
  local scene = h.scene(t, "WH...")
  h.start(scene, scene.H)
  scene:dice(15, 1, 1, 1)
  scene:choose("move", { 4, 0 })
  t:equal({ scene.H.at, scene.H.tags.prone }, { { 1, 0 }, true })
end)

test("a foe whom the first one's blow has taken off the board makes none", function(t)
  local triggers = { { when = { wounded = { who = "H", below = 100 } }, run = { { remove = "O" }, { remove = "E" } } } }
  local scene = h.scene(t, "OH...\nE....", {}, { triggers = triggers })
  h.start(scene, scene.H)
  scene:dice(19, 2)
  scene:choose("move", { 4, 0 })
  t:equal({ h.count(scene, "Opportunity attack"), scene.H.at }, { 1, { 4, 0 } })
end)

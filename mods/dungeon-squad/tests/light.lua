-- A torch needs a tinder box, and a lantern oil as well. With no light a hero sees one square into the dark.

local h = require("tests.helpers")

local function in_the_dark(t, own, friends)
  local more = { fog = true, dark = { from = { 0, 0 }, to = { 12, 0 } } }
  return h.scene(t, "FH...........", { H = h.hero(own), F = h.hero(friends) }, more)
end

local function squares_seen()
  local count = 0
  while count < 11 and game.is_seen({ 2 + count, 0 }) do
    count = count + 1
  end
  return count
end

local function sight_with(t, own, friends)
  in_the_dark(t, own, friends)
  return squares_seen()
end

test("with no light, one square", function(t)
  t:equal(sight_with(t, {}), 1)
end)

test("a candle or a torch needs a tinder box", function(t)
  t:equal({ sight_with(t, { "torch" }), sight_with(t, { "tinder-box" }) }, { 1, 1 })
  t:equal(sight_with(t, { "candle", "tinder-box" }), 2)
  t:equal(sight_with(t, { "torch", "tinder-box" }), 4)
end)

test("a lantern needs both that and oil", function(t)
  t:equal({ sight_with(t, { "lantern", "oil" }), sight_with(t, { "lantern", "tinder-box" }) }, { 1, 1 })
  t:equal(sight_with(t, { "lantern", "oil", "tinder-box" }), 8)
end)

test("a friend's tinder box will do", function(t)
  t:equal(sight_with(t, { "torch" }, { "tinder-box" }), 4)
end)

test("a torch is lit as soon as the tinder box is found", function(t)
  local scene = in_the_dark(t, { "torch" })
  h.give(scene.H, "tinder-box")
  scene:end_turn()
  t:equal(squares_seen(), 4)
end)

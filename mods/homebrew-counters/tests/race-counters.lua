-- A race of monsters brings its own counters to the box.

local h = require("tests.helpers")

test("the Pepper Pot is in the box only where there are goblins", function(t)
  t:equal(h.box(h.scene(t, "#R.O#"))["pepper-pot"], nil)
  t:equal(h.box(h.scene(t, "#R.G#"))["pepper-pot"], 2)
end)

test("a goblin who comes later brings it along", function(t)
  local scene = h.scene(t, "#R..#")
  scene.game.spawn("basic-game:goblin-archer", { 3, 0 })
  t:equal(h.box(scene)["pepper-pot"], 2)
end)

test("it costs the hero next to the goblin one turn", function(t)
  local scene = h.scene(t, "#CRG#")
  h.deal(scene, "pepper-pot")
  t:equal(h.turns(scene, 7), "C R G C G C R")
  t:equal(h.hand(scene), {})
end)

test("an orc cannot throw it, nor a goblin who is out of reach", function(t)
  local scene = h.scene(t, "#OR.G#")
  h.deal(scene, "pepper-pot")
  t:equal(h.turns(scene, 4), "R O G R")
  t:equal(h.hand(scene), { ["pepper-pot"] = 1 })
end)

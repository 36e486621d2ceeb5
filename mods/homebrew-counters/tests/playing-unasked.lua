-- The referee may play a counter from the hand whenever its rule allows.

local h = require("tests.helpers")

local function open_now(scene)
  local names = {}
  for index, counter in ipairs(scene:require("homebrew-counters.counters.playing").open_now()) do
    names[index] = counter.name
  end
  return names
end

test("wanderers may come on a hero's turn, and the counters that answer a roll must wait for it", function(t)
  local scene = h.scene(t, "#R........#")
  h.deal(scene, "wandering-monsters", "fate-point", "surprise", "dispel")
  t:equal(open_now(scene), { "Wandering Monsters" })
  scene:require("homebrew-counters.counters.playing").play_now(game.def("wandering-monsters"))
  t:ok(#game.things("wanderer") > 0)
  t:equal(open_now(scene), {})
end)

test("the Pepper Pot waits for a goblin's turn", function(t)
  local scene = h.scene(t, "#RG#", { G = "basic-game:goblin-warrior" })
  h.deal(scene, "pepper-pot")
  scene:answer("no", "no")
  local seen = {}
  for _ = 1, 2 do
    seen[game.current().id] = #open_now(scene)
    scene:end_turn()
  end
  t:equal(seen, { R = 0, G = 1 })
end)

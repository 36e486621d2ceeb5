-- An overlay that has never heard of dice pools.

local granary = { dungeon = "granary", requires = { ["homebrew-counters"] = "^1" } }

test("the homebrew counters' wandering monsters are vermin", function(t)
  t:scene(granary)
  game.run({ { wanderers = 4 } })
  t:ok(game.things("wanderer")[1].is:find("^dice%-pool:"))
end)

test("bots clear the granary against the homebrew counters", function(t)
  local scene = t:scene(granary)
  while not game.outcome() do
    scene:bot()
  end
  t:equal(game.outcome(), "victory")
end)

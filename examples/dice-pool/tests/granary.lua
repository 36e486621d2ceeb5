test("bots can clear the granary", function(t)
  local scene = t:scene({ dungeon = "granary" })
  while not game.outcome() do
    scene:bot()
  end
  t:equal(game.outcome(), "victory")
end)

---Opens the gate, and wounds the Abbot to half his health with these secret answers ready.
---@param t Tester
---@param ... integer 1 gives a breath, and 2 keeps it.
---@return Scene
local function last_breath(t, ...)
  local scene = t:scene({ dungeon = "shrine" })
  game.run({ { open = "gate" } })
  for _, hero in ipairs({ scene.orsa, scene.tavi, scene.ilune }) do
    hero:set_hp(10)
  end
  scene:answer(...)
  game.damage({ target = scene.abbot, amount = 14 })
  return scene
end

test("two breaths burst the jars", function(t)
  local scene = last_breath(t, 1, 1, 2)
  t:equal({ scene.orsa.hp, scene.tavi.hp, scene.ilune.hp }, { 10 - 2, 10 - 2, 10 + 2 })
  t:equal({ scene.abbot.hp, game.count("jar") }, { 28 - 14 - 4, 0 })
end)

test("one breath is wasted, and Stillness rises", function(t)
  local scene = last_breath(t, 1, 2, 2)
  t:equal({ scene.abbot.hp, game.count("jar") }, { 28 - 14, 6 })
  t:ok(game.holds({ { count = { name = "stillness", at_least = 1 } } }))
end)

test("the eighth round after the gate opens is lost", function(t)
  local scene = t:scene({ dungeon = "shrine" })
  game.run({ { open = "gate" } })
  local opened = game.round()
  while not game.outcome() do
    scene:end_turn()
  end
  t:equal({ game.outcome(), game.round() }, { "defeat", opened + 8 })
end)

test("the Abbot's fall wins", function(t)
  t:scene({ dungeon = "shrine" }).abbot:set_hp(0)
  t:equal(game.outcome(), "victory")
end)

-- With this pack on, generated dungeons have its locks, character monsters and guarded regions.

local function each_dungeon(name, check)
  for _, rule_set in ipairs({ "basic-game", "dungeon-squad" }) do
    test(name .. ", in " .. rule_set, function(t)
      for seed = 1, 4 do
        local blank = t:scene({ map = ".", seed = seed, requires = { rule_set } })
        local file = table.clone((blank:require("core").generate({ size = "small", difficulty = "normal" }, 1)))
        file.requires, file.fog = { rule_set }, true
        check(t, t:scene(file), file)
      end
    end)
  end
end

each_dungeon("there are locks of the usual 7 to 10, and none of them needs a pick", function(t, scene)
  local locks = 0
  for _, counter in ipairs(scene.game.things("openable")) do
    local difficulty = counter.stats.lock_difficulty
    if difficulty then
      locks = locks + 1
      t:ok(difficulty >= 7 and difficulty <= 10)
      t:ok(counter.stats.lock.force)
    end
  end
  t:ok(locks > 0)
  t:equal(scene.gate.stats.lock.force, nil, "the gate still needs its key")
  t:equal(#scene.game.things("lockpick"), 1)
end)

each_dungeon("the leader and a lieutenant are characters, and only the lieutenant may flee", function(t, scene)
  local characters = scene.game.things("character-monster")
  t:equal(#characters, 2)
  t:ok(characters[1].name ~= characters[2].name)
  for _, character in ipairs(characters) do
    t:equal(scene.game.is_scripted(character), character == scene.leader)
  end
end)

each_dungeon("the leader's room and the one before it are guarded", function(t, scene, file)
  t:equal(#file.guarded, 2)
  t:ok(scene.game.within(file.guarded[2], scene.leader))
  t:equal(scene.game.within(file.guarded[1], scene["way-out"]), false)
end)

-- Three stages of the `puzzle` hook. A puzzle's id is a tag of its events, so these hear only of `circle`.

local HP_PER_MISSTEP = 3

---@param event Event
rules.on("puzzle", { stage = "step", tag = "circle" }, function(event)
  game.report("puzzle", "Rune %s glows under %s", event.number, event.actor)
end)

-- The engine starts the puzzle over. The count goes in `storage`, where it is saved and undone with the game.
---@param event Event
rules.on("puzzle", { stage = "misstep", tag = "circle" }, function(event)
  storage.missteps = (storage.missteps or 0) + 1
  game.say("The wrong rune flares, and something under the floor drinks the heat.")
  game.damage({ target = event.actor, amount = 1, tags = { "fire" } })
end)

-- The dungeon says where the guest appears, as its region `centre`.
rules.on("puzzle", { stage = "solve", tag = "circle" }, function()
  local hp = game.def("ash-guest").max_hp + HP_PER_MISSTEP * (storage.missteps or 0)
  storage.missteps = nil
  game.say("The ash in the circle stands up.")
  game.spawn({ is = "ash-guest", hp = hp }, game.squares("centre")[1])
end)

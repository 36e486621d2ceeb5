-- Two stages of the `trap` hook. The trap is the event's `with`, and its tags are the event's too.

-- `spring` runs once for each target, and cancelling spares that one. If all are spared, the trap stays armed.
---@param event Event
rules.on("trap", { stage = "spring", tag = "pressure-plate", target = "elf" }, function(event)
  event:cancel(game.text("%s treads too lightly to press the plate", event.target))
end)

-- `after` follows a find, a disarming or a springing that went through, and `id` says which.
---@param event Event
rules.on("trap", { stage = "after", tag = "pressure-plate" }, function(event)
  if event.id == "disarm" and event.actor then
    game.spawn("silver-darts", event.actor)
    game.report("salvage", "%s prises the darts out of %s", event.actor, event.with)
  end
end)

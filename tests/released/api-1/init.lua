rules.step("toll", {
  value = "whole",
  run = function(times)
    storage.tolls = (storage.tolls or 0) + times
    game.publish("tolls", "Tolls")
  end,
})

rules.on("damage", { stage = "reduce", target = "warded" }, function(hit)
  hit:add(-settings.ward, "Ward")
end)

rules.on("check", { stage = "judge", tag = "attack", actor = "hero" }, function(check)
  if not check.success and storage.tolls > 0 and game.ask({ actor = check.actor, text = "Ring the bell?" }) then
    storage.tolls = storage.tolls - 1
    check:succeed("The bell")
  end
end)

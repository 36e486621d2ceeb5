rules.state("creature", { zeal = { type = "whole", default = 0 } })

rules.amend("attack", { label = "Smite" })

rules.action("pray", {
  label = "Pray",
  tags = { "minor" },
  learn = "never",
  run = function(deed)
    deed.actor:set("zeal", deed.actor.stats.zeal + 1)
  end,
})

rules.on("status", { id = "zeal", actor = "hero" }, function(status)
  status:note(game.text("Zeal %s", status.actor.stats.zeal))
end)

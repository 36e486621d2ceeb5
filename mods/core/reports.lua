-- How the events that core reports are shown. A pack that builds on core may report these kinds too.

rules.report("fight", { style = "bad", animation = "banner" })
rules.report("cast", { animation = "spell" })
rules.report("power", { animation = "spell" })
rules.report("loot", { style = "reward" })
rules.report("level", { style = "reward", journal = true })

for _, kind in ipairs({ "item", "reward", "ruling" }) do
  rules.report(kind, { style = "reward" })
end

for _, kind in ipairs({ "examine", "listen", "open", "retreat", "search", "side", "talk", "terrain" }) do
  rules.report(kind, {})
end

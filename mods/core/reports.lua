-- How the events that core reports are shown. A pack that builds on core may report these kinds too.

rules.report("fight", { style = "bad", animation = "banner" })
rules.report("fight-over", { style = "good", animation = "banner" })
rules.report("cast", { animation = "spell" })
rules.report("power", { animation = "spell" })
rules.report("loot", { style = "reward", animation = "moment" })
rules.report("level", { style = "reward", animation = "moment", journal = true })

for _, kind in ipairs({ "experience", "item", "reward", "ruling" }) do
  rules.report(kind, { style = "reward" })
end

for _, kind in ipairs({ "examine", "listen", "open", "retreat", "search", "side", "talk", "terrain" }) do
  rules.report(kind, {})
end

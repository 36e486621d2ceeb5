-- A halfling's luck.

local catalogue = require("fifth-edition.traits.catalogue")

catalogue.add("lucky", "It rolls again when an attack, a check or a save comes up 1.")

rules.on("check", { id = "lucky", stage = "judge", tag = "d20", actor = "lucky", priority = -100 }, function(check)
  if check.natural == 1 then
    if not check.secret then
      game.report("power", "%s is lucky, and rolls that 1 again", check.actor)
    end
    check:reroll("Lucky")
  end
end)

-- A tiny rule set: every blow hits on 5 or more on a d20. `../models.rs` holds the same figures, so change both.

rules.fields("creature", {
  feats = { type = "list", of = "word", default = {}, help = "The actions of this pack that it has." },
  uses = { type = "whole", min = 0, default = 0, help = "What it has left to pay for its feats with." },
  might = { type = "whole", default = 0, help = "What it adds to its damage." },
})

rules.on("check", { priority = -100 }, function(check)
  if not check.dice then
    check.dice = "d20"
    check.against = 5
  end
end)

require("actions")
require("traits")
require("guesses")

rules.on("check", { priority = -100 }, function(check)
  if not check.dice then
    check.dice = "d20"
    check.against = 10
  end
end)

require("falls")
require("gear")
require("ground")
require("guards")
require("later")
require("long-shots")
require("places")
require("questions")
require("ranges")
require("spells")
require("stores")
require("support")
require("together")

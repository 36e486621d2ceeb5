-- The Basic Game's rules. Each file is one part of the game; README.md lists our rulings.

-- A diagonal step costs one square, and never brushes a wall's corner.
rules.board({ diagonals = "equal", cut_corners = false })

require("basic-game.rules.sheets")
require("basic-game.rules.d20")
require("basic-game.rules.combat")
require("basic-game.rules.flanking")
require("basic-game.rules.follow-ups")
require("basic-game.rules.missiles")
require("basic-game.rules.magic")
require("basic-game.rules.weapon-lines")
require("basic-game.rules.song")
require("basic-game.rules.thievery")
require("basic-game.rules.searching")
require("basic-game.rules.terrain")
require("basic-game.rules.levels")

if settings.rules == "advanced" then
  require("basic-game.advanced.initiative")
  require("basic-game.advanced.actions")
  require("basic-game.advanced.opportunity")
  require("basic-game.advanced.cover")
  require("basic-game.advanced.jumping")
  require("basic-game.advanced.intimidation")
end

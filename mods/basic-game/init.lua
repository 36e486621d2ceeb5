-- The Basic Game's starting rules. Each file is one part of the game; README.md lists our rulings.

-- A diagonal step costs one square, and never brushes a wall's corner.
rules.board({ diagonals = "equal", cut_corners = false })

require("basic-game.rules.sheets")
require("basic-game.rules.d20")
require("basic-game.rules.combat")
require("basic-game.rules.crossbows")
require("basic-game.rules.thievery")
require("basic-game.rules.terrain")

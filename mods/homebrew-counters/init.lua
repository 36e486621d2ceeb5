-- House rules that lie over any rule set. Each file is one of them; README.md lists our rulings.

local box = require("homebrew-counters.counters.box")
require("homebrew-counters.counters.drawing")
local playing = require("homebrew-counters.counters.playing")
require("homebrew-counters.counters.wanderers")
require("homebrew-counters.counters.characters")
require("homebrew-counters.counters.dispel")

require("homebrew-counters.rules.skills")
require("homebrew-counters.rules.surprise")
require("homebrew-counters.rules.fate")
require("homebrew-counters.rules.locks")
require("homebrew-counters.rules.traps")
require("homebrew-counters.rules.resistance")
require("homebrew-counters.rules.proficiency")
require("homebrew-counters.rules.training")
require("homebrew-counters.rules.generating")

-- For a pack whose own counter interrupts something, as Dispel does.
return { draw = box.draw, holds = box.holds, offer = playing.offer }

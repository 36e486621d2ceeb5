-- Three house rules. None reads a die: the rule set says what a save rolls, and which rolls are best and worst.
require("rules.critical-hits")
require("rules.fumbles")
require("rules.morale")

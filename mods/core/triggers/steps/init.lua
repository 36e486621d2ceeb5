-- What triggers, traps, spells and items can do.

require("core.triggers.steps.story")
require("core.triggers.steps.board")
require("core.triggers.steps.creatures")
require("core.triggers.steps.wealth")
require("core.triggers.steps.shop")
require("core.triggers.steps.cards")

-- The four classes, going up a level, and heroes of the players' own. HEROES.md is their manual.

require("fifth-edition.classes.fighter")
require("fifth-edition.classes.fighting-styles")
require("fifth-edition.classes.cleric")
require("fifth-edition.classes.turn-undead")
require("fifth-edition.classes.rogue")
require("fifth-edition.classes.wizard")
require("fifth-edition.classes.lucky")
require("fifth-edition.classes.granting")
require("fifth-edition.classes.levels")
require("fifth-edition.classes.recruiting")

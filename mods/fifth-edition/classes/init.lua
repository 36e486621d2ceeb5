-- The four classes, going up a level, and heroes of the players' own. HEROES.md is their manual.

rules.fields("creature", {
  class = { type = "text", role = "summary", help = "A hero's class." },
  hp_per_level = { type = "whole", help = "More hit points at each new level, such as a hill dwarf's." },
})

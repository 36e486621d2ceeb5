-- What a caster is, besides core's `spells` and `spell_slots`.

local abilities = require("fifth-edition.rules.abilities")

rules.fields("creature", {
  casting = {
    type = "record",
    fields = {
      ability = { options = abilities.ALL, required = true, help = "Its spellcasting ability." },
      level = { type = "whole", min = 1, max = 20, help = "For its cantrips' dice. Left out, its own `level`, or 1." },
      dc = { type = "whole", help = "Its spell save DC. Left out, 8, its proficiency bonus and its modifier." },
      to_hit = { type = "whole", help = "Its spell attack bonus. Left out, its proficiency bonus and its modifier." },
    },
    help = "How it casts its `spells`.",
  },
})

rules.hook("spell-healing", {
  stages = { "modify" },
  help = "`actor` is about to heal `target` `with` a spell of `slot_level`. Add to `bonus` for more hit points.",
})

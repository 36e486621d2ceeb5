-- Spellcasting. SPELLS.md says how a spell and a caster are written.

require("fifth-edition.magic.casters")

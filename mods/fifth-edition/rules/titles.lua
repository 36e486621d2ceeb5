-- What `words.title` makes of this pack's ids, written out so that `delvekit translate` gathers it.
-- Another pack does the same for its own, or gives each of its attacks a `name`.

-- stylua: ignore
return {
  abilities = { "Str", "Dex", "Con", "Int", "Wis", "Cha" },
  skills = {
    "Acrobatics", "Animal Handling", "Arcana", "Athletics", "Deception", "History", "Insight", "Intimidation",
    "Investigation", "Medicine", "Nature", "Perception", "Performance", "Persuasion", "Religion", "Sleight Of Hand",
    "Stealth", "Survival", "Thieves Tools",
  },
  sizes = { "Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan" },
  classes = {
    "Barbarian", "Bard", "Cleric", "Druid", "Fighter", "Monk", "Paladin", "Ranger", "Rogue", "Sorcerer", "Warlock",
    "Wizard",
  },
  damage = {
    "Bludgeoning", "Piercing", "Slashing", "Acid", "Cold", "Fire", "Force", "Lightning", "Necrotic", "Poison",
    "Psychic", "Radiant", "Thunder",
  },
  conditions = {
    "Blinded", "Charmed", "Deafened", "Frightened", "Grappled", "Incapacitated", "Invisible", "Paralyzed", "Petrified",
    "Poisoned", "Prone", "Restrained", "Stunned", "Unconscious", "Squeezed",
  },
  areas = { "Cone", "Line", "Sphere", "Cube", "Around" },
  times = { "Action", "Bonus Action", "Legendary Action" },
  traits = {
    "Absorption", "Action Surge", "Aggressive", "Ambusher", "Arcane Recovery", "Assassinate", "Aura", "Blood Frenzy",
    "Charge", "Cunning Action", "Death Burst", "Destroy Undead", "Disciple Of Life", "Evasion", "False Appearance",
    "Fast Hands", "Fighting Style", "Flyby", "Grappler", "Hardened", "Heated Body", "Improved Critical", "Keen Senses",
    "Lucky", "Magic Resistance", "Magic Weapons", "Martial Advantage", "Nimble Escape", "Pack Tactics", "Parry",
    "Preserve Life", "Rampage", "Reckless", "Regeneration", "Relentless", "Sculpt Spells", "Second Wind",
    "Sneak Attack", "Sunlight Sensitivity", "Surprise Attack", "Swarm", "Turn Undead", "Uncanny Dodge",
    "Undead Fortitude", "Web Walker",
  },
  attacks = {
    "Battleaxe", "Beak", "Bell Rope", "Bite", "Blood Drain", "Claw", "Claws", "Club", "Cold Hand", "Constrict",
    "Dagger", "Dreadful Glare", "Engulf", "Fire Breath", "Frightful Presence", "Gore", "Greataxe", "Greatclub",
    "Greatsword", "Hand Crossbow", "Heavy Club", "Heavy Crossbow", "Hooves", "Horn", "Horns", "Javelin", "Life Drain",
    "Light Crossbow", "Longbow", "Longsword", "Luring Song", "Mace", "Morningstar", "Poison Breath", "Pseudopod",
    "Rock", "Rope End", "Rotting Fist", "Scimitar", "Shield Bash", "Shortbow", "Shortsword", "Slam", "Sling", "Spear",
    "Spiked Shield", "Stinger", "Strength Drain", "Tail", "Tail Spike", "Thrown Javelin", "Tusk", "Web", "Wing Attack",
  },
  -- Core labels a roll with only one capital.
  rolls = { "Animal handling", "Sleight of hand", "Thieves tools" },
}

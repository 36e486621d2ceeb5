# What some spells need to know of a monster, and its stat block says only in words.
patches:
  animated-armor: { tags: [metal-armour, inorganic] }
  earth-elemental: { tags: [inorganic] }
  fire-giant: { tags: [metal-armour] }
  gargoyle: { tags: [inorganic] }
  guard: { tags: [metal-armour] }
  hobgoblin: { tags: [metal-armour] }
  knight: { tags: [metal-armour] }
  priest: { tags: [metal-armour] }
  veteran: { tags: [metal-armour] }

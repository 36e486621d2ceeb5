spells:
  bane:
    name: Bane
    description: Each foe that fails Will 13 attacks at -1.
    tags: [divine]
    aim: foes
    purpose: hinder
    run:
      - save: { skill: will, difficulty: 13, failure: [apply: baned] }

  bless:
    name: Bless
    description: The whole party attacks at +1.
    tags: [divine]
    aim: allies
    purpose: boost
    run:
      - apply: blessed

  cure-light-wounds:
    name: Cure Light Wounds
    description: A touch heals d8+1.
    tags: [divine]
    aim: ally
    touch: true
    purpose: heal
    run:
      - heal: d8+1

  divine-favor:
    name: Divine Favor
    description: The caster's attacks and damage get +1.
    tags: [divine]
    aim: self
    purpose: boost
    run:
      - apply: favored

  guidance:
    name: Guidance
    description: A touch gives +1 to the next attack, save or skill check.
    tags: [divine]
    aim: ally
    touch: true
    run:
      - apply: guided

  daze:
    name: Daze
    description: A foe that fails Will 12 loses a turn. Dragons are immune.
    tags: [arcane]
    spares: [dragon]
    purpose: hinder
    run:
      - save: { skill: will, difficulty: 12, failure: [apply: { effect: dazed, turns: 1 }] }

  flare:
    name: Flare
    description: A foe that fails Fortitude 12 attacks at -1.
    tags: [arcane]
    purpose: hinder
    run:
      - save: { skill: fortitude, difficulty: 12, failure: [apply: dazzled] }

  mage-armor:
    name: Mage Armor
    description: The caster's Armor Class rises by 4.
    tags: [arcane]
    aim: self
    purpose: boost
    run:
      - apply: mage-armored

  magic-missile:
    name: Magic Missile
    description: Deals d4+1 to a foe in sight, and never misses.
    tags: [arcane]
    purpose: harm
    run:
      - damage: { amount: d4+1, tags: [force] }

  shocking-grasp:
    name: Shocking Grasp
    description: A touch deals d6.
    tags: [arcane]
    touch: true
    purpose: harm
    run:
      - damage: { amount: d6, tags: [lightning] }

effects:
  baned: { name: Bane, icon: weather-night, tags: [spell], modifiers: { attack_bonus: -1 } }
  blessed: { name: Bless, icon: white-balance-sunny, tags: [spell], modifiers: { attack_bonus: 1 } }
  favored: { name: Divine Favor, icon: star-four-points, tags: [spell], modifiers: { attack_bonus: 1, damage_bonus: 1 } }
  guided: { name: Guidance, icon: compass, tags: [spell], once: true, modifiers: { attack_bonus: 1, save_bonus: 1, skill_bonus: 1 } }
  dazed: { extends: core:stunned, name: Dazed, tags: [spell] }
  dazzled: { name: Flare, icon: flare, tags: [spell], modifiers: { attack_bonus: -1 } }
  mage-armored: { name: Mage Armor, icon: shield, tags: [spell], modifiers: { ac: 4 } }

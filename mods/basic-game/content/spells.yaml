spells:
  bane:
    name: Bane
    description: Each foe in the area that fails Will 13 attacks at -1.
    icon: weather-night
    tags: [divine]
    aim: foes
    spreads: 12
    purpose: hinder
    run:
      - save: { skill: will, difficulty: 13, failure: [apply: baned] }

  bless:
    name: Bless
    description: The whole party attacks at +1.
    icon: white-balance-sunny
    tags: [divine]
    aim: allies
    purpose: boost
    run:
      - apply: blessed

  cure-light-wounds:
    name: Cure Light Wounds
    description: A touch heals d8+1.
    icon: heart
    tags: [divine]
    aim: ally
    touch: true
    purpose: heal
    run:
      - heal: d8+1

  divine-favor:
    name: Divine Favor
    description: The caster's attacks and damage get +1.
    icon: star-four-points
    tags: [divine]
    aim: self
    purpose: boost
    run:
      - apply: favored

  guidance:
    name: Guidance
    level: 0
    description: A touch gives +1 to the next attack, save or skill check.
    icon: compass
    tags: [divine]
    aim: ally
    touch: true
    run:
      - apply: guided

  daze:
    name: Daze
    level: 0
    description: A foe that fails Will 12 loses a turn. Dragons are immune.
    icon: head-sync
    tags: [arcane]
    spares: [dragon]
    purpose: hinder
    run:
      - save: { skill: will, difficulty: 12, failure: [apply: { effect: dazed, turns: 1 }] }

  flare:
    name: Flare
    level: 0
    description: A foe that fails Fortitude 12 attacks at -1.
    icon: flare
    tags: [arcane]
    purpose: hinder
    run:
      - save: { skill: fortitude, difficulty: 12, failure: [apply: dazzled] }

  mage-armor:
    name: Mage Armor
    description: The caster's Armor Class rises by 4.
    icon: shield
    tags: [arcane]
    aim: self
    purpose: boost
    run:
      - apply: mage-armored

  magic-missile:
    name: Magic Missile
    description: Deals d4+1 to a foe in sight, and never misses.
    icon: creation
    tags: [arcane]
    purpose: harm
    run:
      - damage: { amount: d4+1, tags: [force] }

  shocking-grasp:
    name: Shocking Grasp
    description: A touch deals d6.
    icon: flash
    tags: [arcane]
    touch: true
    purpose: harm
    run:
      - damage: { amount: d6, tags: [lightning] }

  # Learned at second level, or found on scrolls.
  acid-splash:
    name: Acid Splash
    level: 0
    description: A shot that ignores armour, and deals d3.
    icon: water
    tags: [arcane]
    purpose: harm
    run:
      - strike: { damage: d3, tags: [acid], touch: true }

  resistance:
    name: Resistance
    level: 0
    description: One hero's saving throws get +1.
    icon: shield-sun
    tags: [arcane, divine]
    aim: ally
    purpose: prepare
    run:
      - apply: resistant

  light:
    name: Light
    level: 0
    description: Something that the caster carries shines like a torch.
    icon: torch
    tags: [divine]
    aim: self
    run:
      - apply: lit

  burning-hands:
    name: Burning Hands
    description: Deals 2d4 to all in a cone three squares long, friends too. Reflex 12 halves it.
    icon: fire
    tags: [arcane]
    shape: { form: cone, length: 3, width: 3 }
    purpose: harm
    run:
      - damage: { amount: 2d4, tags: [fire], save: { skill: reflex, difficulty: 12, half: true } }

  cause-fear:
    name: Cause Fear
    description: A foe runs away for d4 rounds. Dragons are immune.
    icon: ghost
    tags: [arcane]
    spares: [dragon]
    purpose: hinder
    run:
      - apply: { effect: terrified, turns: d4 }

  shield-of-faith:
    name: Shield of Faith
    description: One hero's Armor Class rises by 2.
    icon: cross
    tags: [divine]
    aim: ally
    purpose: boost
    run:
      - apply: shielded

effects:
  baned: { name: Bane, icon: weather-night, tags: [spell], modifiers: { attack_bonus: -1 } }
  blessed: { name: Bless, icon: white-balance-sunny, tags: [spell], modifiers: { attack_bonus: 1 } }
  favored: { name: Divine Favor, icon: star-four-points, tags: [spell], modifiers: { attack_bonus: 1, damage_bonus: 1 } }
  guided: { name: Guidance, icon: compass, tags: [spell], once: true, modifiers: { attack_bonus: 1, save_bonus: 1, skill_bonus: 1 } }
  dazed: { extends: core:stunned, name: Dazed, tags: [spell] }
  dazzled: { name: Flare, icon: flare, tags: [spell], modifiers: { attack_bonus: -1 } }
  mage-armored: { name: Mage Armor, icon: shield, tags: [spell], modifiers: { ac: 4 } }
  resistant: { name: Resistance, icon: shield-sun, tags: [spell], modifiers: { save_bonus: 1 } }
  lit: { name: Light, icon: torch, tags: [spell, lasting], modifiers: { light: 4 } }
  terrified: { extends: core:fleeing, name: Cause Fear, tags: [spell] }
  shielded: { name: Shield of Faith, icon: shield, tags: [spell], modifiers: { ac: 2 } }
  captivated: { name: Captivated, icon: music, gives: [captivated] }

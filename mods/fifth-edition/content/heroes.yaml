# The ready-made heroes. Their `class` and `level` give them their saves, hit dice, spell slots and features.
heroes:
  fighter-1:
    name: Maren Holt
    description: A human fighter of level 1, with sword and shield.
    art: art/heroes/fighter.svg
    color: "#d0604c"
    class: fighter
    level: 1
    hp: 12
    tags: [humanoid, human]
    speeds: { walk: 30 }
    scores: { str: 16, dex: 14, con: 15, int: 9, wis: 13, cha: 11 }
    skills: { athletics: proficient, perception: proficient }
    traits: { fighting-style: defense }
    inventory: [longsword, crossbow-light, chain-mail, shield, torch]

  fighter-2:
    extends: fighter-1
    description: A human fighter of level 2, with sword and shield.
    level: 2
    hp: 20

  fighter-3:
    extends: fighter-2
    description: A human fighter of level 3, with sword and shield.
    level: 3
    hp: 28

  fighter-4:
    extends: fighter-3
    description: A human fighter of level 4, with sword and shield.
    level: 4
    hp: 36
    scores: { str: 18 }

  fighter-5:
    extends: fighter-4
    description: A human fighter of level 5, with sword and shield.
    level: 5
    hp: 44

  cleric-1:
    name: Dorrin Ashvault
    description: A dwarf cleric of level 1, who heals from the front rank.
    art: art/heroes/cleric.svg
    color: "#4f8fd6"
    class: cleric
    level: 1
    hp: 11
    tags: [humanoid, dwarf]
    speeds: { walk: 25 }
    scores: { str: 14, dex: 10, con: 15, int: 8, wis: 16, cha: 12 }
    skills: { insight: proficient, medicine: proficient }
    senses: { darkvision: 60 }
    resistances: [poison]
    traits: { hardened: [poison, poisoned] }
    hp_per_level: 1
    weapon_training: [simple, battleaxe, warhammer]
    inventory: [warhammer, crossbow-light, chain-mail, shield]
    spells:
      [
        sacred-flame, spare-the-dying,
        bless, cure-wounds, healing-word, guiding-bolt, inflict-wounds, shield-of-faith,
      ]

  cleric-2:
    extends: cleric-1
    description: A dwarf cleric of level 2, who heals from the front rank.
    level: 2
    hp: 19
    spells:
      [
        sacred-flame, spare-the-dying,
        bless, cure-wounds, healing-word, guiding-bolt, inflict-wounds, shield-of-faith, command,
      ]

  cleric-3:
    extends: cleric-2
    description: A dwarf cleric of level 3, who heals from the front rank.
    level: 3
    hp: 27
    spells:
      [
        sacred-flame, spare-the-dying,
        bless, cure-wounds, healing-word, guiding-bolt, inflict-wounds, shield-of-faith, command,
        lesser-restoration, spiritual-weapon, hold-person,
      ]

  cleric-4:
    extends: cleric-3
    description: A dwarf cleric of level 4, who heals from the front rank.
    level: 4
    hp: 35
    scores: { wis: 18 }
    spells:
      [
        sacred-flame, spare-the-dying,
        bless, cure-wounds, healing-word, guiding-bolt, inflict-wounds, shield-of-faith, command,
        lesser-restoration, spiritual-weapon, hold-person, aid, blindness-deafness,
      ]

  cleric-5:
    extends: cleric-4
    description: A dwarf cleric of level 5, who heals from the front rank.
    level: 5
    hp: 43
    spells:
      [
        sacred-flame, spare-the-dying,
        bless, cure-wounds, healing-word, guiding-bolt, inflict-wounds, shield-of-faith,
        lesser-restoration, spiritual-weapon, hold-person, aid, blindness-deafness,
        revivify, spirit-guardians, mass-healing-word,
      ]

  rogue-1:
    name: Tansy Quill
    description: A halfling rogue of level 1, good with locks, traps and a bow.
    art: art/heroes/rogue.svg
    color: "#5aab5e"
    class: rogue
    level: 1
    hp: 10
    tags: [humanoid, halfling, small, scout]
    speeds: { walk: 25 }
    scores: { str: 8, dex: 17, con: 14, int: 12, wis: 13, cha: 11 }
    skills: { acrobatics: proficient, investigation: proficient, perception: expert, stealth: proficient, thieves-tools: expert }
    traits: { hardened: [frightened], lucky: true }
    inventory: [rapier, shortbow, dagger, dagger, leather-armor, torch]

  rogue-2:
    extends: rogue-1
    description: A halfling rogue of level 2, good with locks, traps and a bow.
    level: 2
    hp: 17

  rogue-3:
    extends: rogue-2
    description: A halfling rogue of level 3, good with locks, traps and a bow.
    level: 3
    hp: 24

  rogue-4:
    extends: rogue-3
    description: A halfling rogue of level 4, good with locks, traps and a bow.
    level: 4
    hp: 31
    scores: { dex: 19 }

  rogue-5:
    extends: rogue-4
    description: A halfling rogue of level 5, good with locks, traps and a bow.
    level: 5
    hp: 38

  wizard-1:
    name: Ilvaren Sael
    description: An elf wizard of level 1, frail and fond of fire.
    art: art/heroes/wizard.svg
    color: "#a06fd6"
    class: wizard
    level: 1
    hp: 7
    tags: [humanoid, elf]
    speeds: { walk: 30 }
    scores: { str: 8, dex: 16, con: 13, int: 16, wis: 12, cha: 10 }
    skills: { arcana: proficient, investigation: proficient, perception: proficient }
    senses: { darkvision: 60 }
    traits: { hardened: [charmed] }
    inventory: [dagger]
    spells: [fire-bolt, ray-of-frost, shocking-grasp, magic-missile, sleep, shield-spell, mage-armor]

  wizard-2:
    extends: wizard-1
    description: An elf wizard of level 2, frail and fond of fire.
    level: 2
    hp: 12
    spells: [fire-bolt, ray-of-frost, shocking-grasp, magic-missile, sleep, shield-spell, mage-armor, burning-hands]

  wizard-3:
    extends: wizard-2
    description: An elf wizard of level 3, frail and fond of fire.
    level: 3
    hp: 17
    spells:
      [
        fire-bolt, ray-of-frost, shocking-grasp,
        magic-missile, sleep, shield-spell, mage-armor,
        scorching-ray, shatter,
      ]

  wizard-4:
    extends: wizard-3
    description: An elf wizard of level 4, frail and fond of fire.
    level: 4
    hp: 22
    scores: { int: 18 }
    spells:
      [
        fire-bolt, ray-of-frost, shocking-grasp,
        magic-missile, sleep, shield-spell, mage-armor, burning-hands,
        scorching-ray, shatter, web,
      ]

  wizard-5:
    extends: wizard-4
    description: An elf wizard of level 5, frail and fond of fire.
    level: 5
    hp: 27
    spells:
      [
        fire-bolt, ray-of-frost, shocking-grasp,
        magic-missile, shield-spell, mage-armor, burning-hands,
        scorching-ray, shatter, web,
        fireball, counterspell,
      ]

  # The blank that a paper sheet's figures are written on.
  adventurer:
    name: Adventurer
    description: A beginner with no class, no gear and 10 in every score.
    icon: account
    tags: [humanoid]
    level: 1
    hp: 8
    speeds: { walk: 30 }

# The second-level sheets. Their hit points, skills and spells are one way that the dice and the choices could go:
# in the campaign a hero rolls and chooses for itself.
heroes:
  cam-2:
    extends: cam
    level: 2
    xp: 1000
    hp: 13
    attack: 1
    ranged_attack: 4
    saves: { reflex: 6 }
    skills: { balance: 8, diplomacy: 7, disable-device: 5, open-lock: 8, search: 5, spot: 6, listen: 2, move-silently: 4 }
    next_level:

  lanin-2:
    extends: lanin
    level: 2
    xp: 1000
    hp: 10
    attack: 0
    ranged_attack: 5
    saves: { will: 4 }
    skills: { decipher-script: 4 }
    spellbook: [daze, flare, mage-armor, magic-missile, shocking-grasp, acid-splash, burning-hands]
    slots: [4, 3]
    spells: [daze, flare, { spell: acid-splash, uses: 2 }, { spell: magic-missile, uses: 2 }, burning-hands]
    next_level:

  regdar-2:
    extends: regdar
    level: 2
    xp: 1000
    hp: 20
    attack: 4
    ranged_attack: 3
    saves: { fortitude: 5 }
    skills: { intimidate: 2, jump: 3 }
    next_level:

  dothal-2:
    extends: dothal
    level: 2
    xp: 1000
    hp: 19
    attack: 2
    ranged_attack: 0
    saves: { fortitude: 8, will: 5 }
    skills: { diplomacy: 4, spot: 3 }
    spellbook: [guidance, bane, bless, cure-light-wounds, resistance, shield-of-faith]
    slots: [4, 4]
    spells: [guidance, { spell: resistance, uses: 3 }, bless, { spell: cure-light-wounds, uses: 2 }, shield-of-faith]
    next_level:

# The four starting sheets. The highest `initiative` goes first; monsters have none, so they follow.
# Where a sheet prints no ranged attack, it is the base attack plus Dexterity.
heroes:
  cam:
    name: Cam
    description: A human rogue, who has never met a lock he did not take personally.
    tactics: [change-arms, core:adventure]
    art: art/heroes/cam.svg
    icon: bow-arrow
    color: "#45a877"
    tags: [human, rogue, scout]
    initiative: 4
    initiative_bonus: 3
    speed: 6
    hp: 9
    ac: 16
    weapons: [short-sword, shortbow]
    attack: 0
    damage: d6
    ranged_attack: 3
    ranged_damage: d6
    sneak_attack: d6
    saves: { fortitude: 0, reflex: 5, will: 1 }
    abilities: { strength: 0, dexterity: 3, constitution: 0, intelligence: 0, wisdom: 1, charisma: 2 }
    skills: { balance: 7, diplomacy: 6, disable-device: 4, open-lock: 7, search: 4, spot: 5 }
    inventory: [healing-potion]
    next_level:
      xp: 1000
      sheet: cam-2
      hp: d6
      skill_points: 8
      skill_prices:
        { balance: 1, diplomacy: 1, disable-device: 1, open-lock: 1, search: 1, spot: 1, jump: 1, listen: 1, move-silently: 1 }

  lanin:
    name: Lanin
    description: An elf wizard, happiest with a fighter between her and the teeth.
    tactics: [change-arms, core:adventure]
    art: art/heroes/lanin.svg
    icon: wizard-hat
    color: "#5c9ce0"
    tags: [elf, wizard]
    initiative: 3
    initiative_bonus: 4
    speed: 6
    hp: 7
    ac: 15
    weapons: [quarterstaff]
    attack: -1
    ranged_attack: 4
    damage: d6-1
    saves: { fortitude: 0, reflex: 4, will: 3 }
    abilities: { strength: -1, dexterity: 4, constitution: 0, intelligence: 1, wisdom: 1, charisma: 0 }
    skills: { knowledge: 5, search: 3, spot: 3 }
    spells: [magic-missile, shocking-grasp, { spell: daze, uses: 2 }, flare]
    reads: [arcane]
    inventory: [healing-potion, mage-armor-scroll]
    spellbook: [daze, flare, mage-armor, magic-missile, shocking-grasp]
    next_level:
      xp: 1000
      sheet: lanin-2
      hp: d4
      skill_points: 3
      skill_prices: { knowledge: 1, search: 2, spot: 2, decipher-script: 1, listen: 2 }
      new_spells: [acid-splash, resistance, burning-hands, cause-fear]

  regdar:
    name: Regdar
    description: A human fighter. First through the door, and usually last to notice the trap.
    tactics: [change-arms, core:adventure]
    art: art/heroes/regdar.svg
    icon: sword
    color: "#d0564a"
    tags: [human, fighter]
    initiative: 2
    initiative_bonus: 1
    speed: 4
    hp: 12
    ac: 17
    weapons: [longsword]
    attack: 3
    ranged_attack: 2
    damage: d8+2
    saves: { fortitude: 4, reflex: 1, will: -1 }
    abilities: { strength: 2, dexterity: 1, constitution: 2, intelligence: 0, wisdom: -1, charisma: 1 }
    skills: { listen: 1, search: 2, spot: 1 }
    inventory: [healing-potion]
    next_level:
      xp: 1000
      sheet: regdar-2
      hp: d10+2
      skill_points: 2
      skill_prices: { listen: 2, search: 2, spot: 2, intimidate: 1, jump: 1 }

  dothal:
    name: Dothal
    description: A dwarf cleric, who mends with one hand and settles arguments with the other.
    tactics: [change-arms, core:adventure]
    art: art/heroes/dothal.svg
    icon: hammer
    color: "#d4a63f"
    tags: [dwarf, cleric]
    initiative: 1
    initiative_bonus: -1
    speed: 4
    hp: 11
    ac: 15
    weapons: [warhammer]
    attack: 1
    ranged_attack: -1
    damage: d8+1
    saves: { fortitude: 7, reflex: -1, will: 4 }
    abilities: { strength: 1, dexterity: -1, constitution: 3, intelligence: 1, wisdom: 2, charisma: -1 }
    skills: { diplomacy: 3, knowledge: 5, search: 3 }
    spells: [bless, bane, cure-light-wounds, { spell: guidance, uses: 3 }]
    reads: [divine]
    inventory: [healing-potion, cure-light-wounds-scroll]
    spellbook: [guidance, bane, bless, cure-light-wounds]
    next_level:
      xp: 1000
      sheet: dothal-2
      hp: d8+3
      skill_points: 3
      skill_prices: { diplomacy: 1, knowledge: 1, search: 2, listen: 2, spot: 2 }
      new_spells: [light, resistance, divine-favor, shield-of-faith]

# Dragons and their kin.
monsters:
  adult-red-dragon:
    name: Adult Red Dragon
    description: Two centuries of greed, with a furnace behind its teeth.
    art: art/young-red-dragon.svg
    tags: [dragon]
    size: 3
    ac: 19
    hp: 256
    hit_dice: 19d12+133
    speeds: { walk: 40, climb: 40, fly: 80 }
    scores: { str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21 }
    saves: { dex: 6, con: 13, wis: 7, cha: 11 }
    skills: { perception: 13, stealth: 6 }
    immunities: [fire]
    senses: { blindsight: 60, darkvision: 120 }
    challenge: 17
    multiattack: { bite: 1, claw: 2, frightful-presence: 1 }
    attacks:
      bite: { to_hit: 14, reach: 10, damage: { piercing: 2d10+8, fire: 2d6 } }
      claw: { to_hit: 14, damage: { slashing: 2d6+8 } }
      tail: { to_hit: 14, reach: 15, damage: { bludgeoning: 2d8+8 } }
    specials:
      fire-breath: { recharge: 5, area: { cone: 60 }, save: dex, dc: 21, damage: { fire: 18d6 }, half: true }
      frightful-presence:
        area: { around: 120 }
        foes_only: true
        save: wis
        dc: 19
        condition: frightened
        turns: 10
        save_ends: true
        inures: true
      wing-attack:
        takes: legendary-action
        area: { around: 10 }
        save: dex
        dc: 22
        damage: { bludgeoning: 2d6+8 }
        condition: prone
    legendary: { resistance: 3, options: { tail: 1, wing-attack: 2 } }
    unplayed: [Detect, "Wing Attack: the flight after it"]

  red-dragon-wyrmling:
    name: Red Dragon Wyrmling
    description: Barely out of the egg, and already counting your coins.
    art: art/red-dragon-wyrmling.svg
    tags: [dragon]
    ac: 17
    hp: 75
    hit_dice: 10d8+30
    speeds: { walk: 30, climb: 30, fly: 60 }
    scores: { str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15 }
    saves: { dex: 2, con: 5, wis: 2, cha: 4 }
    skills: { perception: 4, stealth: 2 }
    immunities: [fire]
    senses: { blindsight: 10, darkvision: 60 }
    challenge: 4
    attacks:
      bite: { to_hit: 6, damage: { piercing: 1d10+4, fire: 1d6 } }
    specials:
      fire-breath: { recharge: 5, area: { cone: 15 }, save: dex, dc: 13, damage: { fire: 7d6 }, half: true }

  wyvern:
    name: Wyvern
    description: A dragon's dim cousin, with the worst of it in the tail.
    art: art/wyvern.svg
    tags: [dragon]
    size: 2
    ac: 13
    hp: 110
    hit_dice: 13d10+39
    speeds: { walk: 20, fly: 80 }
    scores: { str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6 }
    skills: { perception: 4 }
    senses: { darkvision: 60 }
    challenge: 6
    multiattack: [{ bite: 1, stinger: 1 }, { bite: 1, claws: 1 }, { claws: 1, stinger: 1 }]
    attacks:
      bite: { to_hit: 7, reach: 10, damage: { piercing: 2d6+4 } }
      claws: { to_hit: 7, damage: { slashing: 2d8+4 } }
      stinger:
        to_hit: 7
        reach: 10
        damage: { piercing: 2d6+4 }
        on_hit: { save: con, dc: 15, damage: { poison: 7d6 }, half: true }

  young-green-dragon:
    name: Young Green Dragon
    keywords: boss leader villain
    description: It would sooner lie to you, but the poison is always there.
    art: art/young-green-dragon.svg
    tags: [dragon]
    size: 2
    ac: 18
    hp: 136
    hit_dice: 16d10+48
    speeds: { walk: 40, fly: 80, swim: 40 }
    scores: { str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15 }
    saves: { dex: 4, con: 6, wis: 4, cha: 5 }
    skills: { deception: 5, perception: 7, stealth: 4 }
    immunities: [poison]
    condition_immunities: [poisoned]
    senses: { blindsight: 30, darkvision: 120 }
    challenge: 8
    multiattack: { bite: 1, claw: 2 }
    attacks:
      bite: { to_hit: 7, reach: 10, damage: { piercing: 2d10+4, poison: 2d6 } }
      claw: { to_hit: 7, damage: { slashing: 2d6+4 } }
    specials:
      poison-breath: { recharge: 5, area: { cone: 30 }, save: con, dc: 14, damage: { poison: 12d6 }, half: true }

  young-red-dragon:
    name: Young Red Dragon
    description: Vain, quick to anger, and in want of a hoard.
    art: art/young-red-dragon.svg
    tags: [dragon]
    size: 2
    ac: 18
    hp: 178
    hit_dice: 17d10+85
    speeds: { walk: 40, climb: 40, fly: 80 }
    scores: { str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19 }
    saves: { dex: 4, con: 9, wis: 4, cha: 8 }
    skills: { perception: 8, stealth: 4 }
    immunities: [fire]
    senses: { blindsight: 30, darkvision: 120 }
    challenge: 10
    multiattack: { bite: 1, claw: 2 }
    attacks:
      bite: { to_hit: 10, reach: 10, damage: { piercing: 2d10+6, fire: 1d6 } }
      claw: { to_hit: 10, damage: { slashing: 2d6+6 } }
    specials:
      fire-breath: { recharge: 5, area: { cone: 30 }, save: dex, dc: 17, damage: { fire: 16d6 }, half: true }

# Goblins, orcs and the other peoples who raid.
monsters:
  bugbear:
    name: Bugbear
    keywords: boss leader villain
    description: A shaggy bully that treads far more softly than it should.
    art: art/bugbear.svg
    tags: [humanoid, goblinoid]
    ac: 16
    hp: 27
    hit_dice: 5d8+5
    speeds: { walk: 30 }
    scores: { str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9 }
    skills: { stealth: 6, survival: 2 }
    senses: { darkvision: 60 }
    challenge: 1
    traits: { surprise-attack: 2d6 }
    attacks:
      javelin: { to_hit: 4, reach: 5, damage: { piercing: 2d6+2 } }
      morningstar: { to_hit: 4, damage: { piercing: 2d8+2 } }
      thrown-javelin: { to_hit: 4, range: [30, 120], damage: { piercing: 1d6+2 } }

  gnoll:
    name: Gnoll
    description: A laughing hunter that one kill only makes hungrier.
    art: art/gnoll.svg
    tags: [humanoid, gnoll]
    ac: 15
    hp: 22
    hit_dice: 5d8
    speeds: { walk: 30 }
    scores: { str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7 }
    senses: { darkvision: 60 }
    challenge: 1/2
    traits: { rampage: bite }
    attacks:
      bite: { to_hit: 4, damage: { piercing: 1d4+2 } }
      longbow: { to_hit: 3, range: [150, 600], damage: { piercing: 1d8+1 } }
      spear: { to_hit: 4, reach: 5, range: [20, 60], damage: { piercing: 1d6+2 } }
    unplayed: ["Spear: its two-handed damage"]

  goblin:
    name: Goblin
    description: It stabs, scampers off, and comes back with cousins.
    art: art/goblin.svg
    tags: [small, humanoid, goblinoid]
    ac: 15
    hp: 7
    hit_dice: 2d6
    speeds: { walk: 30 }
    scores: { str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8 }
    skills: { stealth: 6 }
    senses: { darkvision: 60 }
    challenge: 1/4
    traits: { nimble-escape: true }
    attacks:
      scimitar: { to_hit: 4, damage: { slashing: 1d6+2 } }
      shortbow: { to_hit: 4, range: [80, 320], damage: { piercing: 1d6+2 } }

  hobgoblin:
    name: Hobgoblin
    description: A drilled soldier, twice as deadly with a comrade alongside.
    art: art/hobgoblin.svg
    tags: [humanoid, goblinoid]
    ac: 18
    hp: 11
    hit_dice: 2d8+2
    speeds: { walk: 30 }
    scores: { str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9 }
    senses: { darkvision: 60 }
    challenge: 1/2
    traits: { martial-advantage: 2d6 }
    attacks:
      longbow: { to_hit: 3, range: [150, 600], damage: { piercing: 1d8+1 } }
      longsword: { to_hit: 3, damage: { slashing: 1d8+1 } }
    unplayed: ["Longsword: its two-handed damage"]

  kobold:
    name: Kobold
    description: Small, scaly, and brave in exact proportion to its numbers.
    art: art/kobold.svg
    tags: [small, humanoid, kobold]
    ac: 12
    hp: 5
    hit_dice: 2d6-2
    speeds: { walk: 30 }
    scores: { str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8 }
    senses: { darkvision: 60 }
    challenge: 1/8
    traits: { pack-tactics: true, sunlight-sensitivity: true }
    attacks:
      dagger: { to_hit: 4, damage: { piercing: 1d4+2 } }
      sling: { to_hit: 4, range: [30, 120], damage: { bludgeoning: 1d4+2 } }

  lizardfolk:
    name: Lizardfolk
    description: A marsh hunter who wastes nothing, visitors included.
    art: art/lizardfolk.svg
    tags: [humanoid, lizardfolk]
    ac: 15
    hp: 22
    hit_dice: 4d8+4
    speeds: { walk: 30, swim: 30 }
    scores: { str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7 }
    skills: { perception: 3, stealth: 4, survival: 5 }
    challenge: 1/2
    multiattack:
      - { bite: 1, heavy-club: 1 }
      - { bite: 1, javelin: 1 }
      - { bite: 1, spiked-shield: 1 }
      - { heavy-club: 1, javelin: 1 }
      - { javelin: 1, spiked-shield: 1 }
      - { heavy-club: 1, spiked-shield: 1 }
    attacks:
      bite: { to_hit: 4, damage: { piercing: 1d6+2 } }
      heavy-club: { to_hit: 4, damage: { bludgeoning: 1d6+2 } }
      javelin: { to_hit: 4, reach: 5, range: [30, 120], damage: { piercing: 1d6+2 } }
      spiked-shield: { to_hit: 4, damage: { piercing: 1d6+2 } }

  orc:
    name: Orc
    description: It crosses the ground between you sooner than seems fair.
    art: art/orc.svg
    tags: [humanoid, orc]
    ac: 13
    hp: 15
    hit_dice: 2d8+6
    speeds: { walk: 30 }
    scores: { str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10 }
    skills: { intimidation: 2 }
    senses: { darkvision: 60 }
    challenge: 1/2
    traits: { aggressive: true }
    attacks:
      greataxe: { to_hit: 5, damage: { slashing: 1d12+3 } }
      javelin: { to_hit: 5, reach: 5, range: [30, 120], damage: { piercing: 1d6+3 } }

monsters:
  goblin:
    name: Goblin
    icon: knife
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

  orc:
    name: Orc
    icon: axe-battle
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

  ogre:
    name: Ogre
    icon: mace
    tags: [giant]
    size: 2
    ac: 11
    hp: 59
    hit_dice: 7d10+21
    speeds: { walk: 40 }
    scores: { str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7 }
    senses: { darkvision: 60 }
    challenge: 2
    attacks:
      greatclub: { to_hit: 6, damage: { bludgeoning: 2d8+4 } }
      javelin: { to_hit: 6, reach: 5, range: [30, 120], damage: { piercing: 2d6+4 } }

  wolf:
    name: Wolf
    icon: dog
    tags: [beast]
    ac: 13
    hp: 11
    hit_dice: 2d8+2
    speeds: { walk: 40 }
    scores: { str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6 }
    skills: { perception: 3, stealth: 4 }
    challenge: 1/4
    traits: { keen-senses: true, pack-tactics: true }
    attacks:
      bite:
        to_hit: 4
        damage: { piercing: 2d4+2 }
        on_hit: { save: str, dc: 11, condition: prone }

  zombie:
    name: Zombie
    icon: grave-stone
    tags: [undead]
    ac: 8
    hp: 22
    hit_dice: 3d8+9
    speeds: { walk: 20 }
    scores: { str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5 }
    saves: { wis: 0 }
    immunities: [poison]
    condition_immunities: [poisoned]
    senses: { darkvision: 60 }
    challenge: 1/4
    traits: { undead-fortitude: true }
    attacks:
      slam: { to_hit: 3, damage: { bludgeoning: 1d6+1 } }

  troll:
    name: Troll
    icon: emoticon-devil
    tags: [giant]
    size: 2
    ac: 15
    hp: 84
    hit_dice: 8d10+40
    speeds: { walk: 30 }
    scores: { str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7 }
    skills: { perception: 2 }
    senses: { darkvision: 60 }
    challenge: 5
    traits:
      keen-senses: true
      regeneration: { amount: 10, stopped_by: [acid, fire], from_zero: true }
    multiattack: { bite: 1, claw: 2 }
    attacks:
      bite: { to_hit: 7, damage: { piercing: 1d6+4 } }
      claw: { to_hit: 7, damage: { slashing: 2d6+4 } }

  giant-spider:
    name: Giant Spider
    icon: spider
    tags: [beast]
    size: 2
    ac: 14
    hp: 26
    hit_dice: 4d10+4
    speeds: { walk: 30, climb: 30 }
    scores: { str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4 }
    skills: { stealth: 7 }
    senses: { blindsight: 10, darkvision: 60 }
    challenge: 1
    traits: { web-walker: true }
    attacks:
      bite:
        to_hit: 5
        damage: { piercing: 1d8+3 }
        on_hit: { save: con, dc: 11, damage: { poison: 2d8 }, half: true, knocks_out: true }
      web:
        to_hit: 5
        range: [30, 60]
        recharge: 5
        on_hit: { condition: restrained, escape: 12, spares: web-walker }
    unplayed: [Spider Climb, Web Sense]

  young-green-dragon:
    name: Young Green Dragon
    icon: snake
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
    unplayed: [Amphibious]

  adult-red-dragon:
    name: Adult Red Dragon
    icon: fire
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
    multiattack: { frightful-presence: 1, bite: 1, claw: 2 }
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
    legendary:
      resistance: 3
      options: { tail: 1, wing-attack: 2 }
    unplayed: [Detect, The flight after a Wing Attack]

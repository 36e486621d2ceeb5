heroes:
  sellsword:
    name: Sellsword
    description: A plain soldier of the third level, with no class features.
    icon: sword
    tags: [humanoid]
    level: 3
    hp: 28
    hit_dice: 3d10
    speeds: { walk: 30 }
    scores: { str: 16, dex: 12, con: 14, int: 10, wis: 13, cha: 8 }
    saves: { str: proficient, con: proficient }
    skills: { athletics: proficient, perception: proficient }
    weapon_training: [simple, martial]
    inventory: [longsword, javelin, chain-mail, shield, potion-of-healing]

monsters:
  goblin-warrior:
    name: Goblin Warrior
    description: All of the courage in the tribe, and none of the sense.
    art: art/goblin-warrior.svg
    tags: [goblin]
    speed: 6
    hp: 8
    ac: 14
    weapons: [morningstar]
    attack: 3
    damage: d6
    saves: { fortitude: 3, reflex: 1, will: -1 }

  goblin-archer:
    name: Goblin Archer
    description: Brave at thirty paces, and not one pace nearer.
    art: art/goblin-archer.svg
    tags: [goblin]
    speed: 6
    hp: 5
    ac: 15
    weapons: [crossbow]
    attack: 3
    damage: d6
    saves: { fortitude: 3, reflex: 1, will: -1 }
    tactics: [reload, core:shoot, core:keep-away]

  orc-mauler:
    name: Orc Mauler
    description: He has one idea, and it has spikes on.
    art: art/orc.svg
    tags: [orc]
    speed: 6
    hp: 12
    ac: 13
    weapons: [morningstar]
    attack: 4
    damage: d8+2
    saves: { fortitude: 3, reflex: 0, will: -2 }

  skeleton:
    name: Skeleton
    description: There is very little on it left to cut.
    art: art/skeleton.svg
    tags: [undead]
    speed: 6
    hp: 6
    ac: 15
    weapons: [scimitar]
    attack: 1
    damage: d6+1
    saves: { fortitude: 0, reflex: 1, will: 2 }
    reduction: { amount: 5, of: [slashing], label: Bones turn the blade }

monsters:
  giant-rat: { name: Giant Rat, icon: rodent, hp: 4, pool: 2, damage: d4 }
  cave-bat: { name: Cave Bat, icon: bat, hp: 2, guard: 2, speed: 8, damage: d3, tags: [flying] }
  ratkin: { name: Ratkin, icon: knife, hp: 8, damage: d6 }
  rat-king: { name: Rat King, icon: crown, hp: 16, pool: 4, guard: 2, damage: d6+1 }

traps:
  snare:
    name: Wire snare
    find: easy
    disarm: normal
    run:
      - damage: { amount: d6, save: { skill: dodge, difficulty: normal } }

items:
  tonic: { name: Tonic, icon: bottle-tonic-plus, use: [heal: d6+2] }
  lucky-tooth: { name: Lucky tooth, description: Its bearer hits on a 4 too., icon: tooth, gives: [lucky] }

tables:
  pickings:
    rows:
      - { weight: 3, run: [reward: { gold: 10 }] }
      - { weight: 2, run: [give: tonic] }
      - { weight: 1, run: [give: lucky-tooth] }

factions:
  vermin:
    name: Vermin
    description: The rats have moved in, and have crowned a king.
    default: true
    troops: [{ is: giant-rat, threat: 1, weight: 2 }, { is: cave-bat, threat: 1 }, { is: ratkin, threat: 2, weight: 2 }]
    leaders: [{ is: rat-king, threat: 6 }]
    names: [Old Gnaw, Queen Tangletail]
    traps: [snare]
    treasure: pickings
    hoard: pickings

# `toughness` is how hard it is to hit, and `build` how hard to dazzle. Each hits a hero with 4 or more on its `attack`.
monsters:
  giant-rat:
    name: Giant Rat
    description: As big as a dog, and much less pleased to see you.
    icon: rodent
    art: art/giant-rat.svg
    color: "#a08f7c"
    tags: [animal]
    toughness: weak
    build: small
    attack: d8
    damage: d6
    hp: 6
    weapons: [bite]

  cave-bat:
    name: Cave Bat
    description: All elbows and squeak.
    icon: bat
    art: art/cave-bat.svg
    color: "#8d7fa8"
    tags: [animal, flying]
    toughness: average
    build: small
    attack: d6
    damage: d4
    hp: 2
    speed: 8
    weapons: [bite]

  goblin:
    name: Goblin
    description: Wears a saucepan on his head, and has not noticed the handle.
    art: art/goblin.svg
    tags: [goblin]
    toughness: average
    build: small
    attack: d8
    damage: d6
    hp: 6
    weapons: [club]

  goblin-archer:
    name: Goblin Archer
    description: Shuts both eyes to aim.
    art: art/goblin-archer.svg
    tags: [goblin]
    toughness: average
    build: small
    attack: d12
    damage: d4
    ranged_damage: d6
    hp: 6
    weapons: [short-bow, club]

  goblin-hexer:
    name: Goblin Hexer
    description: Learned lightning by standing on the roof until it happened.
    art: art/goblin-hexer.svg
    tags: [goblin]
    toughness: average
    build: small
    attack: d6
    wizard: d12
    damage: d4
    hp: 8
    weapons: [club]
    spells: [{ spell: lightning, uses: 4 }]

  goblin-chief:
    name: Goblin Chief
    keywords: boss leader villain
    description: Has the biggest saucepan, and so is in charge.
    art: art/goblin-chief.svg
    tags: [goblin]
    toughness: tough
    build: man-sized
    attack: d12
    damage: d10
    hp: 36
    weapons: [club]

  ogre:
    name: Ogre
    keywords: boss leader villain
    description: Hard to miss, in every way.
    art: art/ogre.svg
    toughness: weak
    build: big
    attack: d10
    damage: d12
    hp: 44
    speed: 5
    weapons: [club]

  pudding:
    name: Cellar Pudding
    description: Somebody left it down here too long, and now it is hungry too.
    icon: jellyfish
    art: art/pudding.svg
    color: "#d9a0c4"
    toughness: weak
    build: man-sized
    attack: d8
    damage: d8
    hp: 18
    speed: 3
    weapons: [bite]

  giant-spider:
    name: Giant Spider
    description: Eight legs, eight eyes, and no manners at all.
    icon: spider
    art: art/giant-spider.svg
    color: "#b0574f"
    tags: [animal]
    toughness: average
    build: man-sized
    attack: d10
    damage: d8
    hp: 12
    weapons: [bite]

  wererat:
    name: Wererat
    keywords: boss leader villain
    description: A gentleman by day. Even now he keeps well away from the good spoons.
    art: art/wererat.svg
    tags: [weak-to-silver]
    toughness: tough
    build: man-sized
    attack: d12
    damage: d10
    hp: 34
    weapons: [claws]

  skeleton:
    name: Skeleton
    description: Always smiling. Does not mean it.
    icon: skull
    art: art/skeleton.svg
    color: "#ece4cf"
    tags: [undead]
    toughness: average
    build: man-sized
    attack: d8
    damage: d6
    hp: 6
    weapons: [rusty-blade]

  zombie:
    name: Zombie
    description: Not a morning person. Not an any-time person.
    icon: emoticon-dead
    art: art/zombie.svg
    color: "#8fae7a"
    tags: [undead]
    toughness: weak
    build: man-sized
    attack: d8
    damage: d10
    hp: 14
    speed: 4
    weapons: [claws]

  ghost:
    name: Ghost
    description: Most of your sword goes straight through, which he finds very funny.
    icon: ghost
    art: art/ghost.svg
    color: "#bfe0ea"
    tags: [undead, flying]
    toughness: tough
    build: man-sized
    attack: d10
    damage: d8
    hp: 10
    weapons: [claws]

  bone-knight:
    name: Bone Knight
    keywords: boss leader villain
    description: There is more rust than knight, but the sword is kept very sharp.
    icon: chess-knight
    art: art/bone-knight.svg
    color: "#d8d2bd"
    tags: [undead]
    toughness: tough
    build: man-sized
    attack: d12
    damage: d10
    hp: 30
    weapons: [rusty-blade]

  fire-newt:
    name: Fire Newt
    description: Wants to be a dragon when it grows up, and practises on ankles.
    icon: fire
    art: art/fire-newt.svg
    color: "#ee8a3c"
    toughness: average
    build: small
    attack: d10
    damage: d8
    hp: 8
    weapons: [bite]

  young-dragon:
    name: Young Dragon
    keywords: boss leader villain
    description: Only ninety years old, and at a difficult age.
    art: art/dragon.svg
    tags: [dragon]
    toughness: tough
    build: big
    size: 2
    attack: d12
    damage: 2d8
    hp: 80
    weapons: [bite]
    powers: [fiery-hiccup]

powers:
  fiery-hiccup:
    name: Fiery hiccup
    description: Deals 3d6 to each foe in a cone four squares long. An Explorer roll of 4 halves it.
    icon: fire
    shape: { form: cone, length: 4, foes_only: true }
    uses: 2
    run:
      - damage: { amount: 3d6, tags: [fire], save: { skill: dodge, difficulty: normal, half: true } }

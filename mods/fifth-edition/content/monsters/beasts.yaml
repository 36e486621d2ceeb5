# Animals, of the usual size and larger.
monsters:
  boar:
    name: Boar
    description: Bristles, tusks and a short temper, best met from up a tree.
    art: art/boar.svg
    tags: [beast]
    ac: 11
    hp: 11
    hit_dice: 2d8+2
    speeds: { walk: 40 }
    scores: { str: 13, dex: 11, con: 12, int: 2, wis: 9, cha: 5 }
    challenge: 1/4
    traits:
      charge: { attack: tusk, feet: 20, save: str, dc: 11, damage: { slashing: 1d6 }, condition: prone }
      relentless: 7
    attacks:
      tusk: { to_hit: 3, damage: { slashing: 1d6+1 } }

  brown-bear:
    name: Brown Bear
    description: It was here first, and sees no reason to share.
    art: art/brown-bear.svg
    tags: [beast]
    size: 2
    ac: 11
    hp: 34
    hit_dice: 4d10+12
    speeds: { walk: 40, climb: 30 }
    scores: { str: 19, dex: 10, con: 16, int: 2, wis: 13, cha: 7 }
    skills: { perception: 3 }
    challenge: 1
    multiattack: { bite: 1, claws: 1 }
    attacks:
      bite: { to_hit: 5, damage: { piercing: 1d8+4 } }
      claws: { to_hit: 5, damage: { slashing: 2d6+4 } }

  constrictor-snake:
    name: Constrictor Snake
    description: A long muscle that tightens each time you breathe out.
    art: art/constrictor-snake.svg
    tags: [beast]
    size: 2
    ac: 12
    hp: 13
    hit_dice: 2d10+2
    speeds: { walk: 30, swim: 30 }
    scores: { str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3 }
    senses: { blindsight: 10 }
    challenge: 1/4
    attacks:
      bite: { to_hit: 4, damage: { piercing: 1d6+2 } }
      constrict:
        to_hit: 4
        damage: { bludgeoning: 1d8+2 }
        on_hit: { condition: [grappled, restrained], escape: 14 }
    unplayed: ["Constrict: its limit on holds"]

  dire-wolf:
    name: Dire Wolf
    description: A wolf that can look a pony in the eye.
    art: art/dire-wolf.svg
    tags: [beast]
    size: 2
    ac: 14
    hp: 37
    hit_dice: 5d10+10
    speeds: { walk: 50 }
    scores: { str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7 }
    skills: { perception: 3, stealth: 4 }
    challenge: 1
    traits: { keen-senses: true, pack-tactics: true }
    attacks:
      bite: { to_hit: 5, damage: { piercing: 2d6+3 }, on_hit: { save: str, dc: 13, condition: prone } }

  giant-rat:
    name: Giant Rat
    description: As big as a terrier, and never the only one.
    art: art/giant-rat.svg
    tags: [small, beast]
    ac: 12
    hp: 7
    hit_dice: 2d6
    speeds: { walk: 30 }
    scores: { str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4 }
    senses: { darkvision: 60 }
    challenge: 1/8
    traits: { pack-tactics: true }
    attacks:
      bite: { to_hit: 4, damage: { piercing: 1d4+2 } }

  giant-spider:
    name: Giant Spider
    description: It nets its supper from across the room, and then strolls over.
    art: art/giant-spider.svg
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
        on_hit: { condition: restrained, escape: 12, spares: [web-walker] }
    unplayed: ["Web: cutting the web", Spider Climb, Web Sense]

  stirge:
    name: Stirge
    description: A flying needle with a stomach attached.
    art: art/stirge.svg
    tags: [tiny, beast]
    ac: 14
    hp: 2
    hit_dice: 1d4
    speeds: { walk: 10, fly: 40 }
    scores: { str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6 }
    senses: { darkvision: 60 }
    challenge: 1/8
    attacks:
      blood-drain: { to_hit: 5, damage: { piercing: 1d4+3 } }
    unplayed: ["Blood Drain: its clinging on and more"]

  wolf:
    name: Wolf
    description: One pulls you down, and the rest are close behind.
    art: art/wolf.svg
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
      bite: { to_hit: 4, damage: { piercing: 2d4+2 }, on_hit: { save: str, dc: 11, condition: prone } }

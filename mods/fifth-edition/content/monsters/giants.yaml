# Giants and their kin.
monsters:
  ettin:
    name: Ettin
    description: Two heads, two weapons and one unending quarrel.
    art: art/ettin.svg
    tags: [giant]
    size: 2
    ac: 12
    hp: 85
    hit_dice: 10d10+30
    speeds: { walk: 40 }
    scores: { str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8 }
    skills: { perception: 4 }
    senses: { darkvision: 60 }
    challenge: 4
    traits: { hardened: [blinded, charmed, deafened, frightened, stunned, unconscious], keen-senses: true }
    multiattack: { battleaxe: 1, morningstar: 1 }
    attacks:
      battleaxe: { to_hit: 7, damage: { slashing: 2d8+5 } }
      morningstar: { to_hit: 7, damage: { piercing: 2d8+5 } }
    unplayed: [Wakeful]

  fire-giant:
    name: Fire Giant
    description: A smith as tall as a gatehouse, wearing its own best work.
    art: art/fire-giant.svg
    tags: [giant]
    size: 3
    ac: 18
    hp: 162
    hit_dice: 13d12+78
    speeds: { walk: 30 }
    scores: { str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13 }
    saves: { dex: 3, con: 10, cha: 5 }
    skills: { athletics: 11, perception: 6 }
    immunities: [fire]
    challenge: 9
    multiattack: { greatsword: 2 }
    attacks:
      greatsword: { to_hit: 11, reach: 10, damage: { slashing: 6d6+7 } }
      rock: { to_hit: 11, range: [60, 240], damage: { bludgeoning: 4d10+7 } }

  frost-giant:
    name: Frost Giant
    description: A raider from the glaciers, whose axe would do for a ship's rudder.
    art: art/frost-giant.svg
    tags: [giant]
    size: 3
    ac: 15
    hp: 138
    hit_dice: 12d12+60
    speeds: { walk: 40 }
    scores: { str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12 }
    saves: { con: 8, wis: 3, cha: 4 }
    skills: { athletics: 9, perception: 3 }
    immunities: [cold]
    challenge: 8
    multiattack: { greataxe: 2 }
    attacks:
      greataxe: { to_hit: 9, reach: 10, damage: { slashing: 3d12+6 } }
      rock: { to_hit: 9, range: [60, 240], damage: { bludgeoning: 4d10+6 } }

  hill-giant:
    name: Hill Giant
    description: An appetite with a tree trunk in its hand.
    art: art/hill-giant.svg
    tags: [giant]
    size: 3
    ac: 13
    hp: 105
    hit_dice: 10d12+40
    speeds: { walk: 40 }
    scores: { str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6 }
    skills: { perception: 2 }
    challenge: 5
    multiattack: { greatclub: 2 }
    attacks:
      greatclub: { to_hit: 8, reach: 10, damage: { bludgeoning: 3d8+5 } }
      rock: { to_hit: 8, range: [60, 240], damage: { bludgeoning: 3d10+5 } }

  ogre:
    name: Ogre
    description: Nine feet of hunger that settles everything with a club.
    art: art/ogre.svg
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

  stone-giant:
    name: Stone Giant
    description: A grey recluse that can hit you with a boulder from across the valley.
    art: art/stone-giant.svg
    tags: [giant]
    size: 3
    ac: 17
    hp: 126
    hit_dice: 11d12+55
    speeds: { walk: 40 }
    scores: { str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9 }
    saves: { dex: 5, con: 8, wis: 4 }
    skills: { athletics: 12, perception: 4 }
    senses: { darkvision: 60 }
    challenge: 7
    multiattack: { greatclub: 2 }
    attacks:
      greatclub: { to_hit: 9, reach: 15, damage: { bludgeoning: 3d8+6 } }
      rock:
        to_hit: 9
        range: [60, 240]
        damage: { bludgeoning: 4d10+6 }
        on_hit: { save: str, dc: 17, condition: prone }
    unplayed: [Stone Camouflage, Rock Catching]

  troll:
    name: Troll
    description: Whatever you cut off grows back, so bring fire.
    art: art/troll.svg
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
    traits: { regeneration: { amount: 10, from_zero: true, stopped_by: [acid, fire] } }
    multiattack: { bite: 1, claw: 2 }
    attacks:
      bite: { to_hit: 7, damage: { piercing: 1d6+4 } }
      claw: { to_hit: 7, damage: { slashing: 2d6+4 } }

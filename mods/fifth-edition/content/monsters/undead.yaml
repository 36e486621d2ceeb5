# The dead that walk.
monsters:
  ghast:
    name: Ghast
    description: A ghoul's elder, which you smell well before you see.
    art: art/ghast.svg
    tags: [undead]
    ac: 13
    hp: 36
    hit_dice: 8d8
    speeds: { walk: 30 }
    scores: { str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8 }
    resistances: [necrotic]
    immunities: [poison]
    condition_immunities: [poisoned, charmed, exhaustion]
    senses: { darkvision: 60 }
    challenge: 2
    traits:
      aura: { name: Stench, within: 5, save: con, dc: 10, condition: poisoned, ends: start-of-its-turn, inures: true }
    attacks:
      bite: { to_hit: 3, damage: { piercing: 2d8+3 } }
      claws:
        to_hit: 5
        damage: { slashing: 2d6+3 }
        on_hit: { save: con, dc: 10, condition: paralyzed, turns: 10, save_ends: true, spares: [undead] }
    unplayed: [Turn Defiance]

  ghoul:
    name: Ghoul
    description: It robs graves for the meat, and its scratch locks the limbs.
    art: art/ghoul.svg
    tags: [undead]
    ac: 12
    hp: 22
    hit_dice: 5d8
    speeds: { walk: 30 }
    scores: { str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6 }
    immunities: [poison]
    condition_immunities: [poisoned, charmed, exhaustion]
    senses: { darkvision: 60 }
    challenge: 1
    attacks:
      bite: { to_hit: 2, damage: { piercing: 2d6+2 } }
      claws:
        to_hit: 4
        damage: { slashing: 2d4+2 }
        on_hit: { save: con, dc: 10, condition: paralyzed, turns: 10, save_ends: true, spares: [elf, undead] }

  mummy:
    name: Mummy
    description: Wrapped for eternity, and furious at being woken early.
    art: art/mummy.svg
    tags: [undead]
    ac: 11
    hp: 58
    hit_dice: 9d8+18
    speeds: { walk: 20 }
    scores: { str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12 }
    saves: { wis: 2 }
    vulnerabilities: [fire]
    resistances: [nonmagical]
    immunities: [necrotic, poison]
    condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
    senses: { darkvision: 60 }
    challenge: 3
    multiattack: { dreadful-glare: 1, rotting-fist: 1 }
    attacks:
      rotting-fist: { to_hit: 5, damage: { bludgeoning: 2d6+3, necrotic: 3d6 } }
    specials:
      dreadful-glare:
        range: 60
        save: wis
        dc: 11
        condition: frightened
        ends: end-of-my-turn
        inures: true
        tags: [magic]
    unplayed:
      - "Rotting Fist: its curse, its drain of the hit point maximum, its bar on healing and more"
      - "Dreadful Glare: what a bad failure adds"

  ogre-zombie:
    name: Ogre Zombie
    description: Death has made it no cleverer, and much harder to stop.
    art: art/ogre-zombie.svg
    tags: [undead]
    size: 2
    ac: 8
    hp: 85
    hit_dice: 9d10+36
    speeds: { walk: 30 }
    scores: { str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5 }
    saves: { wis: 0 }
    immunities: [poison]
    condition_immunities: [poisoned]
    senses: { darkvision: 60 }
    challenge: 2
    traits: { undead-fortitude: true }
    attacks:
      morningstar: { to_hit: 6, damage: { bludgeoning: 2d8+4 } }

  shadow:
    name: Shadow
    description: A patch of dark with nobody to cast it.
    art: art/shadow.svg
    tags: [undead]
    ac: 12
    hp: 16
    hit_dice: 3d8+3
    speeds: { walk: 40 }
    scores: { str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8 }
    skills: { stealth: 4 }
    vulnerabilities: [radiant]
    resistances: [acid, cold, fire, lightning, thunder, nonmagical]
    immunities: [necrotic, poison]
    condition_immunities: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    senses: { darkvision: 60 }
    challenge: 1/2
    attacks:
      strength-drain: { to_hit: 4, damage: { necrotic: 2d6+2 } }
    unplayed:
      - "Strength Drain: its drain of an ability, raising the slain and more"
      - Amorphous
      - Shadow Stealth
      - Sunlight Weakness

  skeleton:
    name: Skeleton
    description: Old bones that remember their drill.
    art: art/skeleton.svg
    tags: [undead]
    ac: 13
    hp: 13
    hit_dice: 2d8+4
    speeds: { walk: 30 }
    scores: { str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5 }
    vulnerabilities: [bludgeoning]
    immunities: [poison]
    condition_immunities: [poisoned, exhaustion]
    senses: { darkvision: 60 }
    challenge: 1/4
    attacks:
      shortbow: { to_hit: 4, range: [80, 320], damage: { piercing: 1d6+2 } }
      shortsword: { to_hit: 4, damage: { piercing: 1d6+2 } }

  specter:
    name: Specter
    description: All that is left of somebody is the grudge.
    art: art/specter.svg
    tags: [undead]
    ac: 12
    hp: 22
    hit_dice: 5d8
    speeds: { walk: 0, fly: 50 }
    scores: { str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11 }
    resistances: [acid, cold, fire, lightning, thunder, nonmagical]
    immunities: [necrotic, poison]
    condition_immunities:
      - charmed
      - exhaustion
      - grappled
      - paralyzed
      - petrified
      - poisoned
      - prone
      - restrained
      - unconscious
    senses: { darkvision: 60 }
    challenge: 1
    traits: { sunlight-sensitivity: true }
    attacks:
      life-drain: { to_hit: 4, damage: { necrotic: 3d6 }, tags: [spell, magic] }
    unplayed: ["Life Drain: its drain of the hit point maximum and more", Incorporeal Movement]

  vampire-spawn:
    name: Vampire Spawn
    description: A vampire's leavings, with all the thirst and none of the manners.
    art: art/vampire-spawn.svg
    tags: [undead]
    ac: 15
    hp: 82
    hit_dice: 11d8+33
    speeds: { walk: 30 }
    scores: { str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12 }
    saves: { dex: 6, wis: 3 }
    skills: { perception: 3, stealth: 6 }
    resistances: [necrotic, nonmagical]
    senses: { darkvision: 60 }
    challenge: 5
    traits: { regeneration: { amount: 10, stopped_by: [radiant] } }
    multiattack: [{ claws: 2 }, { bite: 1, claws: 1 }]
    attacks:
      bite: { to_hit: 6, damage: { piercing: 1d6+3, necrotic: 2d6 } }
      claws: { to_hit: 6, damage: { slashing: 2d4+3 } }
    unplayed:
      - "Bite: its limit on targets"
      - "Bite: its drain of the hit point maximum, the healing that it gives and more"
      - "Claws: its grapple"
      - "Regeneration: what sunlight does to it"
      - Spider Climb
      - Vampire Weaknesses

  wight:
    name: Wight
    keywords: boss leader villain
    description: A dead warlord whose touch is colder than its sword.
    art: art/wight.svg
    tags: [undead]
    ac: 14
    hp: 45
    hit_dice: 6d8+18
    speeds: { walk: 30 }
    scores: { str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15 }
    skills: { perception: 3, stealth: 4 }
    resistances: [necrotic, nonmagical-unsilvered]
    immunities: [poison]
    condition_immunities: [exhaustion, poisoned]
    senses: { darkvision: 60 }
    challenge: 3
    traits: { sunlight-sensitivity: true }
    multiattack: [{ longsword: 2 }, { longbow: 2 }, { life-drain: 1, longsword: 1 }]
    attacks:
      life-drain: { to_hit: 4, damage: { necrotic: 1d6+2 } }
      longbow: { to_hit: 4, range: [150, 600], damage: { piercing: 1d8+2 } }
      longsword: { to_hit: 4, damage: { slashing: 1d8+2 } }
    unplayed:
      - "Life Drain: its drain of the hit point maximum, raising the slain and more"
      - "Longsword: its two-handed damage"

  wraith:
    name: Wraith
    description: A cold smoke in the shape of someone who was feared.
    art: art/wraith.svg
    tags: [undead]
    ac: 13
    hp: 67
    hit_dice: 9d8+27
    speeds: { walk: 0, fly: 60 }
    scores: { str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15 }
    resistances: [acid, cold, fire, lightning, thunder, nonmagical-unsilvered]
    immunities: [necrotic, poison]
    condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
    senses: { darkvision: 60 }
    challenge: 5
    traits: { sunlight-sensitivity: true }
    attacks:
      life-drain: { to_hit: 6, damage: { necrotic: 4d8+3 } }
    unplayed: ["Life Drain: its drain of the hit point maximum and more", Create Specter, Incorporeal Movement]

  zombie:
    name: Zombie
    description: Slow and stupid, and it keeps on getting up.
    art: art/zombie.svg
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

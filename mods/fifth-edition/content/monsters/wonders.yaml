# Monstrosities, and whatever else is of no larger family.
monsters:
  animated-armor:
    name: Animated Armor
    description: An empty suit of plate that still keeps its last order.
    art: art/animated-armor.svg
    tags: [construct]
    ac: 18
    hp: 33
    hit_dice: 6d8+6
    speeds: { walk: 25 }
    scores: { str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1 }
    immunities: [poison, psychic]
    condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    senses: { blindsight: 60 }
    blind: true
    challenge: 1
    traits: { false-appearance: true }
    multiattack: { slam: 2 }
    attacks:
      slam: { to_hit: 4, damage: { bludgeoning: 1d6+2 } }
    unplayed: [Antimagic Susceptibility]

  basilisk:
    name: Basilisk
    description: A sluggish lizard whose den is full of very lifelike statues.
    art: art/basilisk.svg
    tags: [monstrosity]
    ac: 15
    hp: 52
    hit_dice: 8d8+16
    speeds: { walk: 20 }
    scores: { str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7 }
    senses: { darkvision: 60 }
    challenge: 3
    traits:
      aura: { name: Petrifying Gaze, within: 30, foes_only: true, save: con, dc: 12, condition: restrained, turns: 1 }
    attacks:
      bite: { to_hit: 5, damage: { piercing: 2d6+3, poison: 2d6 } }
    unplayed: ["Petrifying Gaze: turning to stone, and looking away"]

  chimera:
    name: Chimera
    description: Lion, goat and dragon, agreed on nothing but dinner.
    art: art/chimera.svg
    tags: [monstrosity]
    size: 2
    ac: 14
    hp: 114
    hit_dice: 12d10+48
    speeds: { walk: 30, fly: 60 }
    scores: { str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10 }
    skills: { perception: 8 }
    senses: { darkvision: 60 }
    challenge: 6
    multiattack:
      - { bite: 1, claws: 1, horns: 1 }
      - { claws: 1, fire-breath: 1, horns: 1 }
      - { bite: 1, claws: 1, fire-breath: 1 }
    attacks:
      bite: { to_hit: 7, damage: { piercing: 2d6+4 } }
      claws: { to_hit: 7, damage: { slashing: 2d6+4 } }
      horns: { to_hit: 7, damage: { bludgeoning: 1d12+4 } }
    specials:
      fire-breath: { recharge: 5, area: { cone: 15 }, save: dex, dc: 15, damage: { fire: 7d8 }, half: true }

  earth-elemental:
    name: Earth Elemental
    description: A piece of the hillside that has stood up and made fists.
    art: art/earth-elemental.svg
    tags: [elemental]
    size: 2
    ac: 17
    hp: 126
    hit_dice: 12d10+60
    speeds: { walk: 30, burrow: 30 }
    scores: { str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5 }
    vulnerabilities: [thunder]
    resistances: [nonmagical]
    immunities: [poison]
    condition_immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
    senses: { darkvision: 60, tremorsense: 60 }
    challenge: 5
    multiattack: { slam: 2 }
    attacks:
      slam: { to_hit: 8, reach: 10, damage: { bludgeoning: 2d8+5 } }
    unplayed: [Burrowing, Earth Glide, Siege Monster]

  gargoyle:
    name: Gargoyle
    description: One carving more than the masons were paid for.
    art: art/gargoyle.svg
    tags: [elemental]
    ac: 15
    hp: 52
    hit_dice: 7d8+21
    speeds: { walk: 30, fly: 60 }
    scores: { str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7 }
    resistances: [nonmagical-nonadamantine]
    immunities: [poison]
    condition_immunities: [exhaustion, petrified, poisoned]
    senses: { darkvision: 60 }
    challenge: 2
    traits: { false-appearance: true }
    multiattack: { bite: 1, claws: 1 }
    attacks:
      bite: { to_hit: 4, damage: { piercing: 1d6+2 } }
      claws: { to_hit: 4, damage: { slashing: 1d6+2 } }

  gelatinous-cube:
    name: Gelatinous Cube
    description: The reason that this corridor is so clean.
    art: art/gelatinous-cube.svg
    tags: [ooze]
    size: 2
    ac: 6
    hp: 84
    hit_dice: 8d10+40
    speeds: { walk: 15 }
    scores: { str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1 }
    condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
    senses: { blindsight: 60 }
    blind: true
    challenge: 2
    attacks:
      pseudopod: { to_hit: 4, damage: { acid: 3d6 } }
    specials:
      engulf:
        range: 5
        save: dex
        dc: 12
        damage: { acid: 3d6 }
        condition: [grappled, restrained]
        escape: 12
        largest: large
    unplayed: ["Engulf: its move, its damage each turn, and taking several at once", Ooze Cube, Transparent]

  harpy:
    name: Harpy
    description: The song is lovely, and the nest is lined with those who thought so.
    art: art/harpy.svg
    tags: [monstrosity]
    ac: 11
    hp: 38
    hit_dice: 7d8+7
    speeds: { walk: 20, fly: 40 }
    scores: { str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13 }
    challenge: 1
    multiattack: { claws: 1, club: 1 }
    attacks:
      claws: { to_hit: 3, damage: { slashing: 2d4+1 } }
      club: { to_hit: 3, damage: { bludgeoning: 1d4+1 } }
    specials:
      luring-song:
        area: { around: 300 }
        foes_only: true
        save: wis
        dc: 11
        condition: [charmed, incapacitated]
        save_ends: true
        inures: true
        spares: [beast, construct, undead]
        tags: [magic]
    unplayed: ["Luring Song: drawing its victims near, the save when they are hurt, and its end when the harpy stops"]

  hell-hound:
    name: Hell Hound
    description: A coal-black dog that barks fire.
    art: art/hell-hound.svg
    tags: [fiend]
    ac: 15
    hp: 45
    hit_dice: 7d8+14
    speeds: { walk: 50 }
    scores: { str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6 }
    skills: { perception: 5 }
    immunities: [fire]
    senses: { darkvision: 60 }
    challenge: 3
    traits: { keen-senses: true, pack-tactics: true }
    attacks:
      bite: { to_hit: 5, damage: { piercing: 1d8+3, fire: 2d6 } }
    specials:
      fire-breath: { recharge: 5, area: { cone: 15 }, save: dex, dc: 12, damage: { fire: 6d6 }, half: true }

  manticore:
    name: Manticore
    description: It flings the spikes of its tail, and gloats in a human voice.
    art: art/manticore.svg
    tags: [monstrosity]
    size: 2
    ac: 14
    hp: 68
    hit_dice: 8d10+24
    speeds: { walk: 30, fly: 50 }
    scores: { str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8 }
    senses: { darkvision: 60 }
    challenge: 3
    multiattack: [{ bite: 1, claw: 2 }, { tail-spike: 3 }]
    attacks:
      bite: { to_hit: 5, damage: { piercing: 1d8+3 } }
      claw: { to_hit: 5, damage: { slashing: 1d6+3 } }
      tail-spike: { to_hit: 5, range: [100, 200], damage: { piercing: 1d8+3 } }
    unplayed: [Tail Spike Regrowth]

  minotaur:
    name: Minotaur
    description: It knows every turn of the maze, and takes the straight parts at a run.
    art: art/minotaur.svg
    tags: [monstrosity]
    size: 2
    ac: 14
    hp: 76
    hit_dice: 9d10+27
    speeds: { walk: 40 }
    scores: { str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9 }
    skills: { perception: 7 }
    senses: { darkvision: 60 }
    challenge: 3
    traits:
      charge: { attack: gore, feet: 10, save: str, dc: 14, damage: { piercing: 2d8 }, condition: prone, push: 10 }
      reckless: true
    attacks:
      gore: { to_hit: 6, damage: { piercing: 2d8+4 } }
      greataxe: { to_hit: 6, damage: { slashing: 2d12+4 } }

  owlbear:
    name: Owlbear
    description: A beak in front, a bear behind, and no good mood on record.
    art: art/owlbear.svg
    tags: [monstrosity]
    size: 2
    ac: 13
    hp: 59
    hit_dice: 7d10+21
    speeds: { walk: 40 }
    scores: { str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7 }
    skills: { perception: 3 }
    senses: { darkvision: 60 }
    challenge: 3
    traits: { keen-senses: true }
    multiattack: { beak: 1, claws: 1 }
    attacks:
      beak: { to_hit: 7, damage: { piercing: 1d10+5 } }
      claws: { to_hit: 7, damage: { slashing: 2d8+5 } }

  unicorn:
    name: Unicorn
    description: The wood's warden, gentle until it lowers its horn.
    art: art/unicorn.svg
    tags: [celestial]
    size: 2
    ac: 12
    hp: 67
    hit_dice: 9d10+18
    speeds: { walk: 50 }
    scores: { str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16 }
    immunities: [poison]
    condition_immunities: [charmed, paralyzed, poisoned]
    senses: { darkvision: 60 }
    challenge: 5
    traits:
      charge: { attack: horn, feet: 20, save: str, dc: 15, damage: { piercing: 2d8 }, condition: prone }
      magic-resistance: true
      magic-weapons: true
    multiattack: { hooves: 1, horn: 1 }
    attacks:
      hooves: { to_hit: 7, damage: { bludgeoning: 2d6+4 } }
      horn: { to_hit: 7, damage: { piercing: 1d8+4 } }
    legendary: { options: { hooves: 1 } }
    unplayed:
      - Healing Touch
      - Teleport
      - Shimmering Shield
      - Heal Self
      - "Spells: Detect Evil and Good, Druidcraft, Pass Without Trace, Calm Emotions, Dispel Evil and Good, Entangle"

  worg:
    name: Worg
    description: A wolf that can talk, and has nothing kind to say.
    art: art/worg.svg
    tags: [monstrosity]
    size: 2
    ac: 13
    hp: 26
    hit_dice: 4d10+4
    speeds: { walk: 50 }
    scores: { str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8 }
    skills: { perception: 4 }
    senses: { darkvision: 60 }
    challenge: 1/2
    traits: { keen-senses: true }
    attacks:
      bite: { to_hit: 5, damage: { piercing: 2d6+3 }, on_hit: { save: str, dc: 13, condition: prone } }

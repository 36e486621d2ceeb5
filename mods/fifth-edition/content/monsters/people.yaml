# Townsfolk, outlaws, soldiers and casters.
monsters:
  acolyte:
    name: Acolyte
    description: A temple junior who knows a few prayers and is keen to try them.
    art: art/acolyte.svg
    tags: [humanoid]
    ac: 10
    hp: 9
    hit_dice: 2d8
    speeds: { walk: 30 }
    scores: { str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 11 }
    skills: { medicine: 4, religion: 2 }
    challenge: 1/4
    attacks:
      club: { to_hit: 2, damage: { bludgeoning: 1d4 } }
    casting: { ability: wis, level: 1, to_hit: 4, dc: 12 }
    spell_slots: [3]
    spells: [sacred-flame, bless, cure-wounds]
    unplayed: ["Spells: Light, Thaumaturgy, Sanctuary"]

  assassin:
    name: Assassin
    description: By the time you notice this one, the fee has been earned.
    art: art/assassin.svg
    tags: [humanoid]
    ac: 15
    hp: 78
    hit_dice: 12d8+24
    speeds: { walk: 30 }
    scores: { str: 11, dex: 16, con: 14, int: 13, wis: 11, cha: 10 }
    saves: { dex: 6, int: 4 }
    skills: { acrobatics: 6, deception: 3, perception: 3, stealth: 9 }
    resistances: [poison]
    challenge: 8
    traits: { assassinate: true, evasion: true, sneak-attack: 4d6 }
    multiattack: { shortsword: 2 }
    attacks:
      light-crossbow:
        to_hit: 6
        range: [80, 320]
        damage: { piercing: 1d8+3 }
        on_hit: { save: con, dc: 15, damage: { poison: 7d6 }, half: true }
      shortsword:
        to_hit: 6
        damage: { piercing: 1d6+3 }
        on_hit: { save: con, dc: 15, damage: { poison: 7d6 }, half: true }

  bandit:
    name: Bandit
    description: Took to the road when honest work ran out, or a little before.
    art: art/bandit.svg
    tags: [humanoid]
    ac: 12
    hp: 11
    hit_dice: 2d8+2
    speeds: { walk: 30 }
    scores: { str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10 }
    challenge: 1/8
    attacks:
      light-crossbow: { to_hit: 3, range: [80, 320], damage: { piercing: 1d8+1 } }
      scimitar: { to_hit: 3, damage: { slashing: 1d6+1 } }

  bandit-captain:
    name: Bandit Captain
    keywords: boss leader villain
    description: Stays in charge by being quicker with a blade than anyone who objects.
    art: art/bandit-captain.svg
    tags: [humanoid]
    ac: 15
    hp: 65
    hit_dice: 10d8+20
    speeds: { walk: 30 }
    scores: { str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14 }
    saves: { str: 4, dex: 5, wis: 2 }
    skills: { athletics: 4, deception: 4 }
    challenge: 2
    traits: { parry: 2 }
    multiattack: [{ dagger: 1, scimitar: 2 }, { dagger: 2 }]
    attacks:
      dagger: { to_hit: 5, reach: 5, range: [20, 60], damage: { piercing: 1d4+3 } }
      scimitar: { to_hit: 5, damage: { slashing: 1d6+3 } }

  berserker:
    name: Berserker
    description: Swings with everything and keeps nothing back for defence.
    art: art/berserker.svg
    tags: [humanoid]
    ac: 13
    hp: 67
    hit_dice: 9d8+27
    speeds: { walk: 30 }
    scores: { str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9 }
    challenge: 2
    traits: { reckless: true }
    attacks:
      greataxe: { to_hit: 5, damage: { slashing: 1d12+3 } }

  commoner:
    name: Commoner
    description: Somebody who would much rather be at home.
    art: art/commoner.svg
    tags: [humanoid]
    ac: 10
    hp: 4
    hit_dice: 1d8
    speeds: { walk: 30 }
    scores: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 }
    challenge: 0
    attacks:
      club: { to_hit: 2, damage: { bludgeoning: 1d4 } }

  cult-fanatic:
    name: Cult Fanatic
    keywords: boss leader villain
    description: Has heard the voice in the dark, and now gives its orders.
    art: art/cult-fanatic.svg
    tags: [humanoid]
    ac: 13
    hp: 33
    hit_dice: 6d8+6
    speeds: { walk: 30 }
    scores: { str: 11, dex: 14, con: 12, int: 10, wis: 13, cha: 14 }
    skills: { deception: 4, persuasion: 4, religion: 2 }
    challenge: 2
    traits: { hardened: [charmed, frightened] }
    multiattack: { dagger: 2 }
    attacks:
      dagger: { to_hit: 4, reach: 5, range: [20, 60], damage: { piercing: 1d4+2 } }
    casting: { ability: wis, level: 4, to_hit: 3, dc: 11 }
    spell_slots: [4, 3]
    spells: [sacred-flame, command, inflict-wounds, shield-of-faith, hold-person, spiritual-weapon]
    unplayed: ["Spells: Light, Thaumaturgy"]

  cultist:
    name: Cultist
    description: A neighbour by day, with a hood and a curved sword by night.
    art: art/cultist.svg
    tags: [humanoid]
    ac: 12
    hp: 9
    hit_dice: 2d8
    speeds: { walk: 30 }
    scores: { str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10 }
    skills: { deception: 2, religion: 2 }
    challenge: 1/8
    traits: { hardened: [charmed, frightened] }
    attacks:
      scimitar: { to_hit: 3, damage: { slashing: 1d6+1 } }

  gladiator:
    name: Gladiator
    description: Has won every bout so far, and likes an audience.
    art: art/gladiator.svg
    tags: [humanoid]
    ac: 16
    hp: 112
    hit_dice: 15d8+45
    speeds: { walk: 30 }
    scores: { str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15 }
    saves: { str: 7, dex: 5, con: 6 }
    skills: { athletics: 10, intimidation: 5 }
    challenge: 5
    traits: { hardened: [frightened], parry: 3 }
    multiattack:
      - { spear: 3 }
      - { shield-bash: 3 }
      - { spear: 2 }
      - { shield-bash: 1, spear: 2 }
      - { shield-bash: 2, spear: 1 }
    attacks:
      shield-bash:
        to_hit: 7
        damage: { bludgeoning: 2d4+4 }
        on_hit: { save: str, dc: 15, condition: prone, largest: medium }
      spear: { to_hit: 7, reach: 5, range: [20, 60], damage: { piercing: 2d6+4 } }
    unplayed: ["Spear: its two-handed damage"]

  guard:
    name: Guard
    description: Paid to stand here, and to shout if anything happens.
    art: art/guard.svg
    tags: [humanoid]
    ac: 16
    hp: 11
    hit_dice: 2d8+2
    speeds: { walk: 30 }
    scores: { str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10 }
    skills: { perception: 2 }
    challenge: 1/8
    attacks:
      spear: { to_hit: 3, reach: 5, range: [20, 60], damage: { piercing: 1d6+1 } }
    unplayed: ["Spear: its two-handed damage"]

  knight:
    name: Knight
    description: Steel from head to foot, and schooled in its use since childhood.
    art: art/knight.svg
    tags: [humanoid]
    ac: 18
    hp: 52
    hit_dice: 8d8+16
    speeds: { walk: 30 }
    scores: { str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15 }
    saves: { con: 4, wis: 2 }
    challenge: 3
    traits: { hardened: [frightened], parry: 2 }
    multiattack: { greatsword: 2 }
    attacks:
      greatsword: { to_hit: 5, damage: { slashing: 2d6+3 } }
      heavy-crossbow: { to_hit: 2, range: [100, 400], damage: { piercing: 1d10 } }
    unplayed: [Leadership]

  mage:
    name: Mage
    keywords: boss leader villain
    description: Years of study, any minute of which can clear a room.
    art: art/mage.svg
    tags: [humanoid]
    ac: 12
    hp: 40
    hit_dice: 9d8
    speeds: { walk: 30 }
    scores: { str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11 }
    saves: { int: 6, wis: 4 }
    skills: { arcana: 6, history: 6 }
    challenge: 6
    attacks:
      dagger: { to_hit: 5, reach: 5, range: [20, 60], damage: { piercing: 1d4+2 } }
    casting: { ability: int, level: 9, to_hit: 6, dc: 14 }
    spell_slots: [4, 3, 3, 3, 1]
    spells:
      - fire-bolt
      - mage-armor
      - magic-missile
      - shield-spell
      - misty-step
      - counterspell
      - fireball
      - ice-storm
      - cone-of-cold
    unplayed: ["Spells: Light, Mage Hand, Prestidigitation, Detect Magic, Suggestion, Fly, Greater Invisibility"]

  priest:
    name: Priest
    description: Mends the faithful, and calls down light on everyone else.
    art: art/priest.svg
    tags: [humanoid]
    ac: 13
    hp: 27
    hit_dice: 5d8+5
    speeds: { walk: 25 }
    scores: { str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13 }
    skills: { medicine: 7, persuasion: 3, religion: 4 }
    challenge: 2
    attacks:
      mace: { to_hit: 2, damage: { bludgeoning: 1d6 } }
    casting: { ability: wis, level: 5, to_hit: 5, dc: 13 }
    spell_slots: [4, 3, 2]
    spells: [sacred-flame, cure-wounds, guiding-bolt, lesser-restoration, spiritual-weapon, spirit-guardians]
    unplayed: [Divine Eminence, "Spells: Light, Thaumaturgy, Sanctuary, Dispel Magic"]

  scout:
    name: Scout
    description: Saw your campfire last night, and has had an arrow ready since.
    art: art/scout.svg
    tags: [humanoid]
    ac: 13
    hp: 16
    hit_dice: 3d8+3
    speeds: { walk: 30 }
    scores: { str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11 }
    skills: { nature: 4, perception: 5, stealth: 6, survival: 5 }
    challenge: 1/2
    traits: { keen-senses: true }
    multiattack: [{ shortsword: 2 }, { longbow: 2 }]
    attacks:
      longbow: { to_hit: 4, range: [150, 600], damage: { piercing: 1d8+2 } }
      shortsword: { to_hit: 4, damage: { piercing: 1d6+2 } }

  spy:
    name: Spy
    description: A forgettable face, and a knife for those who remember it.
    art: art/spy.svg
    tags: [humanoid]
    ac: 12
    hp: 27
    hit_dice: 6d8
    speeds: { walk: 30 }
    scores: { str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16 }
    skills: { deception: 5, insight: 4, investigation: 5, perception: 6, persuasion: 5, stealth: 4 }
    challenge: 1
    traits: { cunning-action: true, sneak-attack: 2d6 }
    multiattack: { shortsword: 2 }
    attacks:
      hand-crossbow: { to_hit: 4, range: [30, 120], damage: { piercing: 1d6+2 } }
      shortsword: { to_hit: 4, damage: { piercing: 1d6+2 } }

  thug:
    name: Thug
    description: Hired by the evening, and brings a mace and friends.
    art: art/thug.svg
    tags: [humanoid]
    ac: 11
    hp: 32
    hit_dice: 5d8+10
    speeds: { walk: 30 }
    scores: { str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11 }
    skills: { intimidation: 2 }
    challenge: 1/2
    traits: { pack-tactics: true }
    multiattack: { mace: 2 }
    attacks:
      heavy-crossbow: { to_hit: 2, range: [100, 400], damage: { piercing: 1d10 } }
      mace: { to_hit: 4, damage: { bludgeoning: 1d6+2 } }

  veteran:
    name: Veteran
    description: Has lived through a dozen campaigns by making few mistakes.
    art: art/veteran.svg
    tags: [humanoid]
    ac: 17
    hp: 58
    hit_dice: 9d8+18
    speeds: { walk: 30 }
    scores: { str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10 }
    skills: { athletics: 5, perception: 2 }
    challenge: 3
    multiattack: { longsword: 2, shortsword: 1 }
    attacks:
      heavy-crossbow: { to_hit: 3, range: [100, 400], damage: { piercing: 1d10+1 } }
      longsword: { to_hit: 5, damage: { slashing: 1d8+3 } }
      shortsword: { to_hit: 5, damage: { piercing: 1d6+3 } }
    unplayed: ["Longsword: its two-handed damage"]

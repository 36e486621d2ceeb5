# The people and fittings of The Drowned Bell.
monsters:
  bell-corley:
    extends: thug
    name: Corley
    description: He sells church lead by the hundredweight, and does not mean to die for it.
    art: art/bell/corley.svg

  bell-hester:
    extends: commoner
    name: Hester Tench
    description: She kept the sluices for fifty years. Her skirts are wet to the waist.
    art: art/bell/hester.svg
    side: neutral
    gives_way: true
    tactics: []
    worth: 0

  bell-ringer:
    name: Drowned Ringer
    description: Bones in a smock, with a turn of rope round one wrist.
    art: art/bell/ringer.svg
    tags: [undead, ringer]
    ac: 11
    hp: 9
    hit_dice: 2d8
    speeds: { walk: 30, swim: 30 }
    scores: { str: 12, dex: 12, con: 11, int: 5, wis: 8, cha: 5 }
    vulnerabilities: [bludgeoning]
    immunities: [poison]
    condition_immunities: [poisoned]
    senses: { darkvision: 60 }
    challenge: 1/8
    attacks:
      rope-end: { to_hit: 3, damage: { bludgeoning: 1d4+1 } }

  bell-sexton:
    name: The Sexton
    description: Abel Garrow, who rang for help for six hours and sees no reason to stop.
    art: art/bell/sexton.svg
    tags: [undead]
    ac: 14
    hp: 75
    hit_dice: 10d8+30
    speeds: { walk: 30, swim: 30 }
    scores: { str: 16, dex: 12, con: 16, int: 10, wis: 12, cha: 13 }
    resistances: [cold]
    immunities: [poison]
    condition_immunities: [charmed, frightened, poisoned]
    senses: { darkvision: 60 }
    challenge: 2
    multiattack: { bell-rope: 1, cold-hand: 1 }
    attacks:
      bell-rope: { to_hit: 5, reach: 10, damage: { bludgeoning: 1d6+3 }, on_hit: { save: str, dc: 13, condition: prone } }
      cold-hand: { to_hit: 5, damage: { cold: 1d8+3 } }

counters:
  bell-pew: { extends: core:furniture, name: Pew, description: It gives half cover., art: art/bell/pew.svg }
  bell-stove: { extends: core:furniture, name: Stove, art: art/bell/stove.svg, verb: Rest by }
  bell-wheel: { extends: core:lever, name: Sluice wheel, verb: Turn }
  bell-tolling:
    extends: core:furniture
    name: The bell
    description: Half a ton of green bronze. The clapper hangs from a hook.
    art: art/bell/bell.svg
    verb: Silence
    reusable: true
  bell-silent: { extends: core:furniture, name: The silent bell, art: art/bell/silent-bell.svg }

items:
  bell-muffle:
    name: Funeral muffle
    description: A leather cap that buckles over a clapper. With it, silencing the bell takes no roll.
    art: art/bell/muffle.svg

traps:
  bell-deadfall:
    name: Hanging lead
    description: A roll of roofing lead, on a cord from the latch.
    icon: anvil
    find: 12
    disarm: easy
    worth: 50
    run:
      - say: The latch lets go a cord, and the cord lets go a roll of roofing lead.
      - inflict: { save: dex, dc: 12, damage: { bludgeoning: 1d6 } }

# Spells of the second level and above. Distances are in squares; SPELLS.md has the fields.
spells:
  aid:
    name: Aid
    description: Three friends have 5 more hit points all day.
    icon: heart
    tags: [abjuration]
    aim: self
    purpose: prepare
    slot_level: 2
    max_range: 6
    run: [several: { most: 3, run: [bolster: 5] }]

  blindness-deafness:
    name: Blindness/Deafness
    description: A foe loses its sight or its hearing until it makes a Constitution save.
    icon: eye-off
    tags: [necromancy, by-sight]
    purpose: hinder
    slot_level: 2
    max_range: 6
    run:
      - several:
          per_level: 1
          run:
            - either:
                - { label: Blind, run: [inflict: { save: con, condition: blinded, turns: 10, save_ends: true }] }
                - { label: Deafen, run: [inflict: { save: con, condition: deafened, turns: 10, save_ends: true }] }

  blur:
    name: Blur
    description: Foes who go by sight attack the caster with disadvantage.
    icon: ghost
    tags: [illusion, concentration]
    aim: self
    slot_level: 2
    run: [apply: blurred]

  hold-person:
    name: Hold Person
    description: A humanoid is paralyzed until it makes a Wisdom save.
    icon: hand-back-right
    tags: [enchantment, concentration, by-sight, humanoids-only]
    purpose: hinder
    slot_level: 2
    max_range: 12
    run: [several: { per_level: 1, within: 6, run: [inflict: { save: wis, effect: held, save_ends: true }] }]

  invisibility:
    name: Invisibility
    description: A touch hides a friend from sight, until it attacks or casts.
    icon: ghost
    tags: [illusion, concentration]
    aim: ally
    slot_level: 2
    touch: true
    sustained_for: 600
    run: [several: { per_level: 1, run: [apply: veiled] }]

  lesser-restoration:
    name: Lesser Restoration
    description: A touch ends paralysis, blindness, poison or deafness.
    icon: bottle-tonic-plus
    tags: [abjuration]
    aim: ally
    slot_level: 2
    touch: true
    run: [cure: [paralyzed, blinded, poisoned, deafened]]

  misty-step:
    name: Misty Step
    description: A bonus action takes the caster to a free square in sight, up to 30 feet off.
    icon: waves
    tags: [conjuration, bonus-action, teleports]
    aim: point
    slot_level: 2
    max_range: 6
    run: [teleport]

  scorching-ray:
    name: Scorching Ray
    description: Three shots, each for 2d6 fire damage.
    icon: fire
    tags: [evocation, fire]
    purpose: harm
    slot_level: 2
    max_range: 24
    damage: 2d6
    run: [volley: { shots: 3, run: [spell-attack] }]

  shatter:
    name: Shatter
    description: 3d8 thunder damage within 10 feet of a point. A Constitution save halves it.
    icon: chat
    tags: [evocation, shatters]
    aim: point
    purpose: harm
    slot_level: 2
    max_range: 12
    shape: { form: sphere, length: 2 }
    more_dice: 1d8
    run: [inflict: { save: con, damage: { thunder: 3d8 }, half: true }]

  spiritual-weapon:
    name: Spiritual Weapon
    description: For a minute, each bonus action is a blow from a floating weapon, for 1d8 and the caster's modifier.
    icon: hammer
    tags: [evocation, bonus-action, force, spirit-weapon, ignores-cover]
    purpose: harm
    slot_level: 2
    max_range: 13
    damage: 1d8
    run: [conjure-weapon, spell-attack: melee]

  web:
    name: Web
    description: Webs fill a 20-foot cube. Whoever enters them or begins a turn there must dodge, or be restrained.
    icon: spider-web
    tags: [conjuration, concentration, web]
    aim: point
    purpose: hinder
    slot_level: 2
    max_range: 12
    sustained_for: 600
    shape: { form: cube, length: 4 }
    run: [cover-ground: spinning-webs, enmesh]

  counterspell:
    name: Counterspell
    description: A reaction spoils a foe's spell. One of a higher level than the slot takes a check.
    icon: close
    tags: [abjuration, reaction]
    slot_level: 3
    max_range: 12
    run: []

  fireball:
    name: Fireball
    description: 8d6 fire damage within 20 feet of a point. A Dexterity save halves it.
    icon: fire
    tags: [evocation]
    aim: point
    purpose: harm
    slot_level: 3
    max_range: 30
    shape: { form: sphere, length: 4 }
    more_dice: 1d6
    run: [inflict: { save: dex, damage: { fire: 8d6 }, half: true }]

  haste:
    name: Haste
    description: A friend is twice as fast, harder to hit, and has one more attack. It loses a turn when this ends.
    icon: run
    tags: [transmutation, concentration, by-sight]
    aim: ally
    slot_level: 3
    max_range: 6
    run: [apply: hasted]

  lightning-bolt:
    name: Lightning Bolt
    description: 8d6 lightning damage along a 100-foot line. A Dexterity save halves it.
    icon: lightning-bolt
    tags: [evocation]
    purpose: harm
    slot_level: 3
    shape: { form: line, length: 20 }
    max_range: 20
    more_dice: 1d6
    run: [inflict: { save: dex, damage: { lightning: 8d6 }, half: true }]

  mass-healing-word:
    name: Mass Healing Word
    description: A bonus action heals six friends by 1d4 and the caster's modifier.
    icon: heart
    tags: [evocation, bonus-action, by-sight]
    aim: ally
    purpose: heal
    slot_level: 3
    max_range: 12
    spares: [undead, construct]
    more_dice: 1d4
    run: [several: { most: 6, run: [mend: 1d4] }]

  revivify:
    name: Revivify
    description: A touch brings back a hero who died in the last minute, with 1 hit point.
    icon: heart
    tags: [conjuration, raises-the-dead]
    aim: point
    slot_level: 3
    max_range: 1
    run: [revive]

  spirit-guardians:
    name: Spirit Guardians
    description: Foes within 15 feet are slowed, and take 3d8 damage each turn. A Wisdom save halves it.
    icon: ghost
    tags: [conjuration, concentration]
    aim: self
    slot_level: 3
    sustained_for: 100
    more_dice: 1d8
    run: [call-spirits: 3d8]

  ice-storm:
    name: Ice Storm
    description: 2d8 bludgeoning and 4d6 cold damage within 20 feet of a foe, halved by a Dexterity save. Ice slows the way.
    icon: snowflake
    tags: [evocation]
    purpose: harm
    slot_level: 4
    max_range: 60
    shape: { form: sphere, length: 4 }
    more_dice: 1d8
    run:
      - cover-ground: { effect: hail-lying, ends: end-of-my-turn }
      - inflict: { save: dex, damage: { bludgeoning: 2d8, cold: 4d6 }, half: true }

  cone-of-cold:
    name: Cone of Cold
    description: 8d8 cold damage in a 60-foot cone. A Constitution save halves it.
    icon: snowflake
    tags: [evocation]
    purpose: harm
    slot_level: 5
    shape: { form: wedge, length: 12 }
    max_range: 12
    more_dice: 1d8
    run: [inflict: { save: con, damage: { cold: 8d8 }, half: true }]

  flame-strike:
    name: Flame Strike
    description: 4d6 fire and 4d6 radiant damage within 10 feet of a foe. A Dexterity save halves it.
    icon: fire
    tags: [evocation]
    purpose: harm
    slot_level: 5
    max_range: 12
    shape: { form: sphere, length: 2 }
    more_dice: 1d6
    run: [inflict: { save: dex, damage: { fire: 4d6, radiant: 4d6 }, half: true }]

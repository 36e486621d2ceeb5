# Cantrips and spells of the first level. Distances are in squares; SPELLS.md has the fields.
spells:
  acid-splash:
    name: Acid Splash
    description: One foe, or two who stand side by side, must dodge it or take 1d6 acid damage.
    icon: water
    tags: [conjuration]
    purpose: harm
    slot_level: 0
    max_range: 12
    more_dice: 1d6
    run: [several: { most: 2, within: 1, run: [inflict: { save: dex, damage: { acid: 1d6 } }] }]

  chill-touch:
    name: Chill Touch
    description: A shot for 1d8 necrotic damage that stops healing for a round. Undead then find the caster hard to hit.
    icon: skull
    tags: [necromancy, necrotic]
    purpose: harm
    slot_level: 0
    max_range: 24
    damage: 1d8
    more_dice: 1d8
    on_hit:
      effect: unhealing
      ends: start-of-my-turn
      run:
        - branch:
            if: [is: { like: { tag: undead }, who: target }]
            then: [inflict: { effect: daunted, ends: end-of-my-turn }]
    run: [spell-attack]

  fire-bolt:
    name: Fire Bolt
    description: A shot for 1d10 fire damage.
    icon: fire
    tags: [evocation, fire]
    purpose: harm
    slot_level: 0
    max_range: 24
    damage: 1d10
    more_dice: 1d10
    run: [spell-attack]

  poison-spray:
    name: Poison Spray
    description: 1d12 poison damage at close quarters, unless a Constitution save succeeds.
    icon: bottle-tonic-skull
    tags: [conjuration, by-sight]
    purpose: harm
    slot_level: 0
    max_range: 2
    more_dice: 1d12
    run: [inflict: { save: con, damage: { poison: 1d12 } }]

  ray-of-frost:
    name: Ray of Frost
    description: A shot for 1d8 cold damage, which costs its victim 10 feet of speed for a round.
    icon: snowflake
    tags: [evocation, cold]
    purpose: harm
    slot_level: 0
    max_range: 12
    damage: 1d8
    more_dice: 1d8
    on_hit: { effect: frosted, ends: start-of-my-turn }
    run: [spell-attack]

  sacred-flame:
    name: Sacred Flame
    description: 1d8 radiant damage, unless a Dexterity save succeeds. Cover is no help.
    icon: white-balance-sunny
    tags: [evocation, by-sight, ignores-cover]
    purpose: harm
    slot_level: 0
    max_range: 12
    more_dice: 1d8
    run: [inflict: { save: dex, damage: { radiant: 1d8 } }]

  shocking-grasp:
    name: Shocking Grasp
    description: A touch for 1d8 lightning damage, which leaves its victim unable to react. Metal armour draws it.
    icon: flash
    tags: [evocation, lightning, seeks-metal]
    purpose: harm
    slot_level: 0
    touch: true
    damage: 1d8
    more_dice: 1d8
    on_hit: { effect: jolted, ends: start-of-its-turn }
    run: [spell-attack: melee]

  spare-the-dying:
    name: Spare the Dying
    description: A touch makes a dying friend stable.
    icon: bandage
    tags: [necromancy, dying-only]
    aim: ally
    slot_level: 0
    touch: true
    spares: [undead, construct]
    run: [stabilise]

  bane:
    name: Bane
    description: Three foes make Charisma saves. Each that fails has a d4 taken off its attacks and saves.
    icon: emoticon-angry
    tags: [enchantment, concentration, by-sight]
    purpose: hinder
    slot_level: 1
    max_range: 6
    run: [several: { most: 3, per_level: 1, run: [inflict: { save: cha, effect: baned }] }]

  bless:
    name: Bless
    description: Three friends get a d4 on top of their attacks and saves.
    icon: star-four-points
    tags: [enchantment, concentration]
    aim: self
    slot_level: 1
    max_range: 6
    run: [several: { most: 3, per_level: 1, run: [apply: blessed] }]

  burning-hands:
    name: Burning Hands
    description: 3d6 fire damage in a 15-foot cone. A Dexterity save halves it.
    icon: fire
    tags: [evocation]
    purpose: harm
    slot_level: 1
    shape: { form: wedge, length: 3 }
    max_range: 3
    more_dice: 1d6
    run: [inflict: { save: dex, damage: { fire: 3d6 }, half: true }]

  command:
    name: Command
    description: A foe who fails a Wisdom save spends its next turn obeying one word.
    icon: chat
    tags: [enchantment, by-sight]
    purpose: hinder
    slot_level: 1
    max_range: 12
    spares: [undead, beast, ooze, plant]
    run:
      - several:
          per_level: 1
          within: 6
          run:
            - either:
                - { label: Grovel, run: [inflict: { save: wis, effect: told-to-grovel, turns: 1 }] }
                - { label: Halt, run: [inflict: { save: wis, effect: told-to-halt, turns: 1 }] }
                - { label: Flee, run: [inflict: { save: wis, effect: told-to-flee, turns: 1 }] }
                - { label: Approach, run: [inflict: { save: wis, effect: told-to-approach, turns: 1 }] }

  cure-wounds:
    name: Cure Wounds
    description: A touch heals 1d8 and the caster's modifier.
    icon: heart
    tags: [evocation]
    aim: ally
    purpose: heal
    slot_level: 1
    touch: true
    spares: [undead, construct]
    more_dice: 1d8
    run: [mend: 1d8]

  faerie-fire:
    name: Faerie Fire
    description: All in a 20-foot cube who fail a Dexterity save glow, and are attacked with advantage.
    icon: creation
    tags: [evocation, concentration]
    purpose: hinder
    slot_level: 1
    max_range: 12
    shape: { form: cube, length: 4 }
    run: [inflict: { save: dex, effect: outlined }]

  guiding-bolt:
    name: Guiding Bolt
    description: A shot for 4d6 radiant damage. Whoever attacks its victim next has advantage.
    icon: white-balance-sunny
    tags: [evocation, radiant]
    purpose: harm
    slot_level: 1
    max_range: 24
    damage: 4d6
    more_dice: 1d6
    on_hit: { effect: glimmering, ends: end-of-my-turn }
    run: [spell-attack]

  healing-word:
    name: Healing Word
    description: A bonus action heals 1d4 and the caster's modifier, from afar.
    icon: heart
    tags: [evocation, bonus-action, by-sight]
    aim: ally
    purpose: heal
    slot_level: 1
    max_range: 12
    spares: [undead, construct]
    more_dice: 1d4
    run: [mend: 1d4]

  inflict-wounds:
    name: Inflict Wounds
    description: A touch for 3d10 necrotic damage.
    icon: skull
    tags: [necromancy, necrotic]
    purpose: harm
    slot_level: 1
    touch: true
    damage: 3d10
    more_dice: 1d10
    run: [spell-attack: melee]

  mage-armor:
    name: Mage Armor
    description: The caster, or a friend beside it, has armour class 13 and Dexterity all day while wearing no armour.
    icon: shield
    tags: [abjuration, unarmoured-only]
    aim: self
    purpose: prepare
    slot_level: 1
    touch: true
    run: [several: { run: [apply: { effect: mage-armored, lasts: long-rest }] }]

  magic-missile:
    name: Magic Missile
    description: Three darts that never miss, each for 1d4+1 force damage.
    icon: star-four-points
    tags: [evocation, by-sight]
    purpose: harm
    slot_level: 1
    max_range: 24
    damage: 1d4+1
    run: [volley: { shots: 3, together: true, run: [dart] }]

  shield-spell:
    name: Shield
    description: A reaction to a hit gives 5 more armour class until the caster's turn. It also stops Magic Missile.
    icon: shield-sun
    tags: [abjuration, reaction]
    aim: self
    slot_level: 1
    run: [inflict: { effect: shielded, ends: start-of-its-turn }]

  shield-of-faith:
    name: Shield of Faith
    description: A bonus action gives a friend 2 more armour class.
    icon: shield-sun
    tags: [abjuration, bonus-action, concentration]
    aim: ally
    slot_level: 1
    max_range: 12
    sustained_for: 100
    run: [apply: warded-by-faith]

  sleep:
    name: Sleep
    description: 5d8 hit points' worth of creatures near a point fall asleep, the weakest first, whether friend or foe.
    icon: sleep
    tags: [enchantment]
    aim: point
    purpose: hinder
    slot_level: 1
    max_range: 18
    shape: { form: sphere, length: 4 }
    spares: [undead, elf, immune-to-charmed]
    more_dice: 2d8
    run: [slumber: 5d8]

  thunderwave:
    name: Thunderwave
    description: 2d8 thunder damage and a 10-foot push, in a 15-foot cube. A Constitution save means half, and no push.
    icon: weather-windy
    tags: [evocation]
    purpose: harm
    slot_level: 1
    shape: { form: wave, length: 3 }
    max_range: 3
    more_dice: 1d8
    run: [inflict: { save: con, damage: { thunder: 2d8 }, half: true, push: 10 }]

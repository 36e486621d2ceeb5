# Each weapon has its own `damage`, which is core's field, so it means the same under any rule set.
items:
  lockpick:
    name: Lockpick
    description: A bent wire with ambitions. It snaps on a roll of 1.
    icon: key-variant
    tags: [lockpick]
    stacks: true
    price: 10
    recommended:
      - has: { who: actor, field: lockpicking, at_least: 2 }
      - not: [carries: lockpick]

  sword:
    name: Sword
    description: Deals d8. Anyone can work out which end to hold.
    icon: sword
    tags: [melee-weapon, sword, slashing]
    damage: d8

  dagger:
    name: Dagger
    description: Deals d4.
    icon: knife
    tags: [melee-weapon, piercing]
    damage: d4

  sabre:
    extends: sword
    name: Sabre
    description: Deals d8+2 with Weapon proficiency 2. To anyone else it is a sword with a bend in it.
    damage: d8+2
    proficiency: 2
    unskilled_as: sword
    price: 120
    sold_if: [proficient-with: sabre]

  stiletto:
    extends: dagger
    name: Stiletto
    description: Deals 2d4+1 with Weapon proficiency 3. To anyone else it is a thin dagger.
    icon: knife-military
    damage: 2d4+1
    proficiency: 3
    unskilled_as: dagger
    price: 90
    sold_if: [proficient-with: stiletto]

  swordbreaker:
    name: Swordbreaker
    description: Deals d6+1, and its teeth take 2 off each wound from a sword. Useless below Weapon proficiency 3.
    icon: sword-cross
    tags: [melee-weapon, piercing]
    damage: d6+1
    catches: { tags: [sword], amount: 2 }
    proficiency: 3
    price: 100
    sold_if: [proficient-with: swordbreaker]

  claymore:
    extends: sword
    name: Claymore
    description: Deals 2d6+3. Below Weapon proficiency 4 it is luggage.
    damage: 2d6+3
    proficiency: 4
    price: 250
    sold_if: [proficient-with: claymore]
    recommended: true

  warding-ring:
    name: Ring of warding
    description: "+2 Magic resistance. It goes cold when somebody nearby starts muttering."
    icon: ring
    stacks: true
    modifiers: { magic_resistance: 2 }

  hag-stone:
    name: Hag stone
    description: "+1 Magic resistance. A pebble with a hole in it, for spells to fall through."
    icon: necklace
    stacks: true
    modifiers: { magic_resistance: 1 }
    price: 60

routines:
  # Every campaign comes here between its dungeons. Patch it to change what is on offer.
  guild:
    run:
      - weapon-training
      - branch:
          if: [has: { who: party, field: gold, at_least: 10 }]
          then:
            - shop:
                text: The thieves' guild keeps a stall behind the fish market.
                wares: [lockpick, hag-stone, stiletto, swordbreaker, sabre, claymore]

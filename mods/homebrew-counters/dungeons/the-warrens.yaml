name: The Warrens
description: Goblins have tunnelled into the cheesemonger's cellar, and crowned somebody. Every house rule is in here.
goal: Deal with the cheese thief, and find the cheesemonger's ledger.
cover: art/covers/the-warrens.svg
music: core:merry
ambience: [core:drips]

requires: { basic-game: ^1 }
set: { homebrew-counters.fate_points: 1 }
faction: basic-game:raiders

map: |2
                       ########
   ######              #.====.#
   #~~..#  #######    ##.====.##
  ##~~.,# ##.....##  ##........##
  #~~.,.###.......## #..........#
  #~.....#.........###..#....#..#
  #..........ooo................#
  #.,,...#......................#
  #,...,.#.........###..#....#..#
  #.....###.......## ##........##
  ##...## ####.####   ####.#####
   ##.####   #..#        #.#
   #.....#   #..#      ###.###
   #.....#  ##..##    ##.....##
  ######## ##....##  ##.......#
  #.....####......####..o.....#
  #...........................#
  #........#.........#.....o..#
  #.....#####.....####.......##
  #######   #######  #########
legend:
  "~": basic-game:cold-water
  ",": basic-game:scree
  "o": basic-game:fallen-stone
  "=": basic-game:dais

regions:
  tollhouse: { from: [10, 14], to: [15, 18] }
  kitchen: { from: [8, 3], to: [16, 9] }
  mushroom-beds: { from: [1, 2], to: [6, 10] }
  hidey-hole: { from: [2, 12], to: [6, 13] }
  den: { from: [20, 13], to: [27, 18] }
  court: { from: [20, 1], to: [29, 9] }

guarded: [den, court]

party:
  - { is: basic-game:cam, at: [5, 16], gold: 50, lockpicks: 2 }
  - { is: basic-game:lanin, at: [3, 16], gold: 50 }
  - { is: basic-game:regdar, at: [5, 17], gold: 50 }
  - { is: basic-game:dothal, at: [4, 17], gold: 50 }

things:
  # The cellar.
  - id: cellar-steps
    is: core:exit
    name: Cellar steps
    description: Up there are beds, a pedlar, and the cheesemonger's mother, who used to fight duels for money.
    at: [1, 17]
    haven:
      - rest
      - weapon-training: Granny Rennet looks at the way you hold your weapons, and names her price.
      - menu:
          text: The shop is shut for want of cheese, and you have the run of it.
          done: Back down the steps
          options:
            - { label: Hand gear round, run: [trade] }
            - label: See what the pedlar has
              run:
                - shop: { text: He has several of everything inside his coat., wares: [lockpick, hag-stone, sabre] }
  - id: front-door
    is: core:door
    name: Pantry door
    at: [9, 16]
    description: The cheesemonger's own pantry door, rehung. It says NO CHEEZ HERE.
    lock: { pick: 20, force: 15 }
    lock_difficulty: 7
    listen: 10
    sounds:
      - say: '"Halt," somebody is saying. "Halt. HALT. No, it was better the first way."'

  # The tollhouse.
  - id: sentry
    is: basic-game:goblin-archer
    name: Goblin Sentry
    description: The only goblin in the warren who is paid to stay awake.
    art: art/sentry.svg
    tags: [sentry]
    at: [14, 15]
  - { id: toll-keeper, is: basic-game:goblin-warrior, at: [12, 17] }
  - id: toll-box
    is: core:chest
    name: Toll box
    at: [15, 18]
    search: 10
    lock: { pick: 15, force: 18 }
    inventory: [{ is: core:coins, name: Tolls, gold: 200 }, stiletto, lockpick]

  # The kitchen. No trigger names the cook, so he is free to flee.
  - { id: kitchen-door, is: core:door, at: [12, 10], description: Warm to the touch. It is not a good smell. }
  - id: cook
    is: basic-game:orc-mauler
    name: Dripping the Cook
    description: He has served under three chiefs, and served two of them.
    art: art/cook.svg
    tags: [character-monster]
    at: [12, 4]
    hp: 16
  - { id: scullion, is: basic-game:goblin-warrior, name: Goblin Scullion, art: art/scullion.svg, at: [9, 7] }
  - id: knife-drawer
    is: core:chest
    name: Knife drawer
    at: [14, 3]
    search: 10
    inventory: [swordbreaker, basic-game:healing-potion]
    loot:
      - say: The cook has been using the one with the teeth as a cheese grater.

  # The mushroom beds, and what is behind them.
  - { id: garden-door, is: core:door, at: [7, 6], description: Something pale is growing out of the keyhole. }
  - { id: gardener, is: basic-game:skeleton, name: The Gardener, art: art/gardener.svg, at: [3, 5] }
  - { id: seed-chest, is: core:chest, name: Seed chest, at: [2, 10], search: 10, inventory: [hag-stone, sabre] }
  - { id: spores, is: basic-game:gas-trap, name: Puffball, art: art/puffball.svg, at: [2, 10], trap_difficulty: 6, worth: 100 }
  - { id: false-wall, is: core:secret-door, at: [3, 11] }
  - id: nest-egg
    is: core:chest
    name: The Queen's nest egg
    at: [6, 12]
    search: 10
    lock: { pick: 25, force: 20 }
    lock_difficulty: 10
    inventory: [{ is: core:coins, name: Cheese money, gold: 600 }, claymore, warding-ring]
    loot:
      - say: At the bottom is the ledger. She has been colouring in the noughts.

  # The hexer's den. He has the key, so he cannot flee.
  - id: pot-alarm
    is: core:trap
    name: Saucepans on a string
    art: art/saucepans.svg
    tags: [noisy]
    at: [18, 16]
    disarm: 15
    run:
      - say: Every pan that the cheesemonger ever owned comes down, one at a time, smallest last.
      - damage: d4
  - { id: den-door, is: core:door, at: [19, 16], description: It has been painted with eyes. Some of them blink. }
  - id: hexer
    is: basic-game:goblin-archer
    name: Wizzen the Hexer
    description: He ate a spellbook once, and it keeps coming back up.
    art: art/hexer.svg
    icon: magic-staff
    tags: [character-monster]
    at: [26, 15]
    hp: 10
    spells: [{ spell: basic-game:magic-missile, uses: 2 }, basic-game:bane, basic-game:daze]
    tactics: [core:cast, basic-game:reload, core:shoot, core:keep-away]
    inventory: [{ is: core:key, name: Court key }]
  - { id: apprentice, is: basic-game:goblin-warrior, name: Goblin Apprentice, art: art/apprentice.svg, at: [23, 17] }
  - id: back-door
    is: core:door
    name: Back door
    at: [24, 10]
    description: The hexer's private way to the Queen's ear.
    lock: { pick: 25 }
    lock_difficulty: 11
  - { id: back-door-darts, is: basic-game:dart-trap, at: [24, 10], trap_difficulty: 9, worth: 200 }

  # The court.
  - { id: court-door, is: core:double-door, at: [19, 6], lock: { key: core:key }, description: The only good lock in the place. }
  - { id: court-door-2, is: core:double-door, at: [19, 7], description: The only good lock in the place. }
  - id: queen
    is: basic-game:goblin-warrior
    name: Queen Gorgonzola
    description: She chose the name herself, off a label.
    art: art/queen.svg
    tags: [character-monster]
    at: [24, 2]
    hp: 26
    attack: 5
    damage: d8+1
    weapons: [basic-game:scimitar]
    magic_resistance: 2
    worth: 800
  - { id: champion, is: basic-game:orc-mauler, name: The Royal Taster, art: art/taster.svg, at: [24, 5] }
  - { id: west-guard, is: basic-game:goblin-archer, at: [21, 4], tags: [sentry] }
  - { id: east-guard, is: basic-game:goblin-warrior, at: [28, 6] }

triggers:
  - id: opening
    when: start
    run:
      - say: >-
          On Monday the cheesemonger had forty cheeses. Today he has a hole in the cellar wall, a note demanding
          crackers, and no ledger, which is what really hurts. He will pay well to see cheeses and ledger again, and he
          warns you that they know you are coming: he has been shouting it down the hole all morning.
      - draw-counter
      - draw-counter

  - id: into-the-tollhouse
    when: { opened: front-door }
    run:
      - say: >-
          A plank on two buckets bars a small part of the room. Behind it hangs a list of charges, on which coming in
          is a penny and going out has been left blank.

  - id: into-the-kitchen
    when: { opened: kitchen-door }
    run:
      - say: >-
          An orc in a very small apron is melting eleven cheeses in a bath. He looks you up and down, mostly at the
          legs, and tells the scullion to peel more onions.

  - id: into-the-mushroom-beds
    when: { opened: garden-door }
    run:
      - say: >-
          Mushrooms stand in rows beside a black pool, and a skeleton in a straw hat is watering them from an empty can.
          Along the south wall, the ones nearest the seed chest all lean the same way, as if in a draught.

  - id: into-the-hidey-hole
    when: { opened: false-wall }
    run:
      - say: A cubby, swept clean, with one chest in it. Even a queen likes to have something put by for the revolution.

  - id: the-east-passage
    when: { entered: { from: [16, 16], to: [16, 17] } }
    run:
      - say: The dust here is full of goblin footprints. Just short of the far door, every one of them takes a long step.

  - id: into-the-den
    when: { opened: den-door }
    run:
      - say: >-
          Green smoke, and jars with things in them that turn to look. A goblin with a key round his neck rolls up his
          sleeves, hiccups, and brings up most of a spell.

  - id: the-audience
    when: { seen: queen }
    run:
      - say: >-
          The other twenty-nine cheeses have been built into a throne. "Kneel," says the goblin on top, with her mouth
          full, "and if those are not crackers you are carrying, kneel lower."

  - id: the-queen-is-cornered
    when: { wounded: { who: queen, below: 13 } }
    run:
      - say: '"Guards!" she shrieks. "Cousins! Anybody who owes me money!"'
      - draw-counter

  - id: the-abdication
    when: { defeated: queen }
    run:
      - say: The crown rolls a long way, being mostly rind.
      - branch:
          if: [not: [open: nest-egg]]
          then:
            - say: There is no ledger on her, but her slippers are caked with mushroom compost.
            - goal: Find the cheesemonger's ledger.

leave:
  if: [overcome: queen, open: nest-egg]
  not_yet: The cheesemonger wants the thief dealt with, and his ledger back
  run:
    - say: >-
        The cheesemonger counts twenty-nine, sniffs each, and says that a week under a goblin has done them no harm at
        all. He puts the price up, and pays you out of the difference.
    - reward: { gold: 100 }

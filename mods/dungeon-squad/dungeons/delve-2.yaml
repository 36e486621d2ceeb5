name: The Crypt of Sir Snooze
description: It is dark, the skeletons are up past their bedtime, and somebody has to ring for the wererat.
goal: Follow the wobbly trail, and get the jellies back.
cover: art/covers/delve-2.svg
music: core:merry
ambience: [{ sound: core:wind, area: catacomb }]
faction: rattling-dead

map: |
  ###############################
  #.....##...........####.......#
  #......#..I..I..I.....#.......#
  #.............................#
  #......#..I..I..I.....#.......#
  #.....##...........####.......#
  #############.###########...###
  ############...##########...###
  ###########.....##########.####
  ###########.....######........#
  ###########.....######........#
  ######################..~~....#
  #######...#.........##...~....#
  #######...#.I.....I.#.........#
  #######.......................#
  #######...#.I.....I.#.........#
  ###########.........###########
  ###############################

legend:
  I: pillar
  "~": puddle

regions:
  catacomb: { from: [8, 1], to: [18, 10] }
  parlour: { from: [11, 12], to: [19, 16] }

dark: catacomb

# The squad as it might come from the first adventure and the shop.
party:
  - is: bruna
    at: [3, 3]
    gold: 5
    inventory: [{ is: axe, die: d10 }, { is: armor, die: d6 }, silver-dagger, healing-potion, torch, tinder-box]
  - is: fennick
    at: [3, 2]
    gold: 5
    hp: 17
    inventory: [{ is: bow, die: d10 }, healing-spell, armor, elven-boots, healing-potion, torch]
  - is: odile
    at: [2, 3]
    gold: 5
    hp: 17
    inventory: [{ is: lightning-spell, die: d10 }, fireball-spell, dazzle-spell, armor, healing-potion, torch]
  - is: tobble
    at: [3, 4]
    gold: 5
    hp: 17
    inventory: [sword, { is: luck-spell, die: d10 }, armor, healing-potion, torch]

things:
  # The porch.
  - id: sir-snooze
    is: ghost
    name: Sir Snooze
    description: He has not had a wink of sleep since the rats moved in.
    art: art/sir-snooze.svg
    at: [5, 1]
    side: neutral
    talk:
      - say: >-
          "Three hundred years I slept," yawns the ghost, "and now there is a RAT in my parlour, keeping my skeletons up
          all night carrying jelly. He only comes out for dinner. You will have to ring for him, but I forget the order."
      - choose:
          text: Sir Snooze looks dreadfully tired.
          options:
            - label: Play him a lullaby
              if: [carries: instrument]
              run: [say: He is so touched that he gives you something from under his pillow., give: magic-wand]
            - label: Lend him a bedroll
              if: [carries: bedroll]
              run: [say: '"Ooh, it has a lining!" He gives you a little something for your trouble.', give: scroll-of-mending]
            - { label: Promise to be quick, run: [say: '"Take this. It makes skeletons fizz."', give: holy-water] }
  - { id: crypt-door, is: core:door, at: [7, 3], listen: easy, sounds: [say: Rattle. Rattle. Wobble. Rattle.] }

  # The catacomb.
  - { id: porter-1, is: skeleton, at: [11, 3] }
  - { id: porter-2, is: skeleton, at: [12, 1] }
  - { id: porter-3, is: skeleton, at: [12, 5] }
  - { id: porter-4, is: skeleton, at: [14, 3] }
  - { id: butler, is: zombie, at: [15, 2] }
  - id: aunt-maud
    is: tomb
    name: Aunt Maud's tomb
    at: [18, 1]
    tags: [searchable]
    search: easy
    loot: [say: Aunt Maud is out. She has left her handbag., roll: grave-goods]
  - { id: vault-door, is: locked-door, at: [13, 6] }
  - { id: vault-ghost, is: ghost, at: [12, 9] }
  - id: vault-chest
    is: core:chest
    at: [15, 10]
    inventory: [magic-shield-scroll, { is: core:coins, name: The family silver, gold: 160 }]
  - { id: dust, is: sneezing-trap, at: [15, 10] }

  # The spiders' landing.
  - { id: landing-door, is: core:door, at: [22, 3] }
  - { id: boot, is: boot-trap, at: [22, 3] }
  - { id: spider-1, is: giant-spider, at: [27, 1] }
  - { id: spider-2, is: giant-spider, at: [28, 4] }
  - { id: spider-3, is: giant-spider, at: [26, 5] }
  - id: menu
    is: notice
    name: Dinner menu
    at: [29, 1]
    examine:
      - say: >-
          "HOW TO RING FOR MISTER WHISKERS. Soup before cheese. Pudding last, or there will be TROUBLE." Somebody has
          drawn three little bells.
      - hint: { puzzle: dinner, order: true }

  # The servants' hall.
  - { id: hall-door, is: core:door, at: [26, 8], listen: normal, sounds: [say: A long groan. It could be a snore.] }
  - { id: dozer, is: zombie, name: Dozing zombie, at: [28, 14], asleep: easy }
  - { id: hall-chest, is: locked-chest, at: [29, 11], inventory: [{ is: shield, die: d4 }], loot: [roll: grave-goods] }

  # The parlour.
  - { id: parlour-door, is: core:door, at: [20, 14] }
  - { id: soup-bell, is: core:lever, name: Soup bell, icon: bell, art: art/soup-bell.svg, verb: Ring, at: [17, 12] }
  - { id: pudding-bell, is: core:lever, name: Pudding bell, icon: bell, art: art/pudding-bell.svg, verb: Ring, at: [14, 12] }
  - { id: cheese-bell, is: core:lever, name: Cheese bell, icon: bell, art: art/cheese-bell.svg, verb: Ring, at: [16, 16] }
  - { id: rat-hole, is: core:secret-door, at: [10, 14], search: 8 }
  - id: whiskers-chest
    is: core:chest
    at: [7, 13]
    inventory: [{ is: core:coins, name: Mister Whiskers' wages, gold: 200 }]
    loot:
      - say: >-
          Here are the village's jellies, and a receipt, singed at the edges: "Deliver ALL party food to the top of Mount
          Grumble by Saturday. And the cake. ESPECIALLY the cake."
      - roll: hoard

puzzles:
  - { id: dinner, name: The dinner bells, icon: bell, ordered: true, steps: [soup-bell, cheese-bell, pudding-bell] }

triggers:
  - id: opening
    when: start
    run:
      - say: >-
          Now the jellies have gone as well. A wobbly trail leads into the old crypt, where a ghost in a nightcap is
          waiting to make a complaint.

  - id: the-dark
    when: { opened: crypt-door }
    run:
      - say: It is as black as the inside of a cat. Anyone without a lit torch or lantern can see only one square.

  - id: spiders
    when: { opened: landing-door }
    run:
      - say: What lovely lace curtains. What big, hairy, eight-legged curtain rings.

  - id: three-bells
    when: { entered: parlour }
    run:
      - say: A cosy parlour, with nobody in it. Three bells hang on the walls, marked SOUP, PUDDING and CHEESE.

  - id: wrong-bell
    when: { misstep: dinner }
    repeats: true
    run:
      - say: CLANG! That was the wrong course. A cross little waiter pops out of the skirting board, and you must start again.
      - spawn: { is: giant-rat, at: [11, 16] }

  - id: dinner-is-served
    when: { solved: dinner }
    run:
      - say: >-
          Ding, dong, DING. The wall swings open, and out steps a rat as tall as a man, tucking a napkin into his
          waistcoat. "Four courses tonight?" he says, counting you. "How splendid."
      - open: rat-hole
      - spawn: { id: whiskers, is: wererat, name: Mister Whiskers, at: [11, 14], hp: 50 }
      - spawn: { id: footman, is: bone-knight, at: [9, 14] }
      - spawn: { id: doorkeeper, is: bone-knight, at: [19, 12] }
      - spawn: { id: waiter-1, is: giant-rat, at: [11, 12] }
      - spawn: { id: waiter-2, is: giant-rat, at: [11, 16] }
      - spawn: { id: waiter-3, is: giant-rat, at: [19, 16] }
      - goal: Beat Mister Whiskers, and get the jellies back.

  - id: whiskers-beaten
    when: { defeated: whiskers }
    run:
      - say: With a pop, Mister Whiskers shrinks to an ordinary rat, climbs out of his waistcoat, and runs for it.

  - { id: whiskers-out-of-the-way, when: { overcome: whiskers }, run: [signal: progress] }
  - { id: jellies-found, when: { opened: whiskers-chest }, run: [signal: progress] }

  - id: all-done
    when: { signal: progress }
    if: [overcome: whiskers, open: whiskers-chest]
    run:
      - goal: The jellies are safe! Choose Move on to take them home.

leave:
  if: [overcome: whiskers, open: whiskers-chest]
  not_yet: Mister Whiskers still has the jellies
  run:
    - say: As you tiptoe out, Sir Snooze is already snoring. The Mayor pays up, and then asks if anyone has seen the cake.
    - reward: { gold: 120 }

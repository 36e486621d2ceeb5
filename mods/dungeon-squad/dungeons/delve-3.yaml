name: The Dragon Who Took the Cake
description: Over the chasm and up Mount Grumble, to find out who wants a whole feast to himself.
goal: Find the cake, and bring it home in time for the feast.
cover: art/covers/delve-3.svg
music: core:merry
ambience: [core:wind, { sound: core:drips, area: grotto }]
faction: saucepan-gang

map: |
  ##################################
  #.....##.......####...::....######
  #......#..........#...::....######
  #.....................::.......###
  #......#..........#...::....##.###
  #.....##.......####...::....##.###
  ###########.##################.###
  ##########...#############.......#
  #########.....############."".~..#
  #########.....############....~~.#
  #########.....############.......#
  ##########################..."...#
  ######...............######...####
  #...##...............#######.#####
  #...##....I.....I....#..........##
  #...............................##
  #...##....I.....I....#..........##
  ######...............####.......##
  ######...............#############
  ##################################

legend:
  ":": chasm
  I: pillar
  "~": puddle
  '"': toadstools

regions:
  brink: { from: [19, 1], to: [21, 5] }
  gap: { from: [22, 3], to: [23, 3] }
  grotto: { from: [26, 7], to: [32, 11] }

dark: grotto

# The squad as it might come from two adventures and the shop.
party:
  - is: bruna
    at: [3, 3]
    gold: 5
    hp: 18
    inventory: [{ is: axe, die: d12 }, armor, { is: shield, die: d4 }, silver-dagger, healing-potion, torch, tinder-box]
  - is: fennick
    at: [3, 2]
    gold: 5
    hp: 19
    warrior: d10
    inventory: [{ is: bow, die: d10 }, healing-spell, armor, elven-boots, healing-potion, torch]
  - is: odile
    at: [2, 3]
    gold: 5
    hp: 19
    inventory: [{ is: lightning-spell, die: d12 }, fireball-spell, magic-shield-spell, armor, healing-potion, torch]
  - is: tobble
    at: [3, 4]
    gold: 5
    hp: 19
    inventory: [magic-sword, { is: luck-spell, die: d10 }, armor, healing-potion, torch]

things:
  # The front step.
  - id: invitation
    is: notice
    at: [5, 1]
    examine:
      - say: >-
          "SCORCH IS 90 ON SATURDAY. EVERYONE WELCOME." There is a list underneath for guests to sign. It is quite empty,
          and has a small, damp, sizzled patch on it.
      - flag: read-invitation
  - { id: front-door, is: locked-door, at: [7, 3], listen: easy, sounds: [say: '"Left a bit. No, MY left. Mind the bunting!"'] }

  # The decorators, and their store cupboard.
  - { id: doorman, is: ogre, name: Doris's big brother, art: art/party-ogre.svg, at: [11, 3] }
  - { id: decorator-1, is: goblin, at: [10, 1] }
  - { id: decorator-2, is: goblin, at: [10, 5] }
  - { id: decorator-3, is: goblin-hexer, at: [14, 1] }
  - { id: decorator-4, is: goblin-hexer, at: [14, 5] }
  - { id: cupboard-door, is: core:door, at: [11, 6], listen: normal, sounds: [say: Two things go "gloop".] }
  - { id: cupboard-boot, is: boot-trap, at: [11, 6] }
  - { id: trifle-1, is: pudding, name: Angry trifle, art: art/trifle.svg, at: [10, 9] }
  - { id: trifle-2, is: pudding, name: Angry trifle, art: art/trifle.svg, at: [12, 9] }
  - { id: presents, is: core:chest, name: Box of presents, at: [13, 10], inventory: [lightning-potion, scroll-of-mending] }

  # The chasm.
  - { id: chasm-door, is: core:door, at: [18, 3] }
  - { id: bat-1, is: cave-bat, at: [20, 1] }
  - { id: bat-2, is: cave-bat, at: [21, 5] }
  - { id: bat-3, is: cave-bat, at: [21, 2] }
  - { id: winch, is: core:lever, name: Bridge winch, art: art/winch.svg, verb: Wind, at: [25, 1], reusable: false, examine: [signal: bridge] }
  - id: post
    is: notice
    name: Iron post
    icon: anchor
    art: art/iron-post.svg
    verb: Look at
    reusable: true
    at: [19, 5]
    examine:
      - say: A stout iron post, with a thorny little goat track behind it.
      - choose:
          text: How will you get at the winch?
          options:
            - label: Throw a rope across
              if: [carries: rope, not: [flag: bridge-down]]
              run: [say: You lasso the winch handle and heave., signal: bridge]
            - { label: Somebody had better jump, if: [can-jump: chasm, not: [flag: bridge-down]] }
            - label: Go the long way round
              help: A crawl through the thorns that costs everybody 2d6 hit points.
              if: [not: [flag: bridge-down]]
              run: [damage: { amount: 2d6, who: party }, signal: bridge]
  - { id: grotto-door, is: core:door, at: [28, 3] }

  # The dark grotto.
  - { id: spider-1, is: giant-spider, at: [28, 9] }
  - { id: spider-2, is: giant-spider, at: [32, 10] }
  - { id: grotto-ghost, is: ghost, name: Early guest, art: art/early-guest.svg, at: [29, 10] }
  - { id: grotto-chest, is: locked-chest, at: [26, 7], inventory: [healing-potion], loot: [roll: hoard] }
  - { id: grotto-darts, is: dart-trap, at: [26, 7] }

  # The nursery.
  - { id: nursery-door, is: core:door, at: [28, 13] }
  - { id: napper-1, is: fire-newt, at: [31, 17], asleep: easy }
  - { id: napper-2, is: fire-newt, at: [30, 17], asleep: easy }
  - id: candle-rhyme
    is: notice
    name: Party instructions
    at: [25, 14]
    examine:
      - say: '"To call the birthday boy, step on the candles from the shortest to the tallest. Then STAND WELL BACK."'
      - hint: { puzzle: candles, order: true }

  # The party cave.
  - { id: party-door, is: core:door, at: [21, 15] }
  - { id: cake, is: table, name: The Cake, icon: candelabra, art: art/cake.svg, at: [13, 15], description: Seven layers. Pink icing. }
  - { id: bedroom-door, is: core:secret-door, at: [5, 15] }
  - { id: hoard, is: core:chest, name: Scorch's money box, at: [1, 14], loot: [roll: hoard, roll: hoard] }

puzzles:
  - { id: candles, name: The birthday candles, icon: candle, ordered: true, steps: [[18, 13], [18, 17], [15, 15]] }

triggers:
  - id: opening
    when: start
    run:
      - say: >-
          It is Saturday morning, and the cake is at the top of Mount Grumble. So is a cave with smoke coming out of it.
          Somebody has tied a balloon to the door.

  - id: not-on-the-list
    when: { seen: doorman }
    run:
      - say: An ogre in a paper hat runs a finger down a blank page. "You're not on the list," he says. "Nobody is."

  - id: mind-the-gap
    when: { entered: brink }
    run:
      - say: >-
          The floor stops. The bridge has been wound back, and the winch is on the wrong side. Somebody nimble could stand
          at the edge and jump, with an Explorer roll of 6.

  - id: bridge-down
    when: { signal: bridge }
    run:
      - say: Clankety-clankety-BANG. The bridge is down.
      - terrain: { area: gap, to: bridge }
      - flag: bridge-down

  - id: nap-time
    when: { seen: napper-1 }
    run:
      - say: Two fire newts are curled up in a warm ash bucket, blowing smoke rings in their sleep. Tiptoe!

  - id: the-cake
    when: { seen: cake }
    run:
      - say: There it is, all seven layers. Three huge candles are set in the floor, and there is nobody here at all.

  - id: wrong-candle
    when: { misstep: candles }
    repeats: true
    run:
      - say: FWOOMP. All the candles go out, and so do your eyebrows. Start again!
      - damage: { amount: d4, tags: [fire] }

  - id: surprise
    when: { solved: candles }
    run:
      - say: >-
          The last candle flares, and a red dragon drops from the roof. "NOBODY came to my party," he roars, "so NOBODY
          gets a party! And now you have come to take my CAKE!" He is so upset that he has hiccups. Spread out!
      - spawn: { id: scorch, is: young-dragon, name: Scorch, at: [7, 14], hp: 84, damage: 2d10 }
      - spawn: { id: cousin-1, is: fire-newt, at: [8, 12] }
      - spawn: { id: cousin-2, is: fire-newt, at: [8, 18] }
      - spawn: { id: cousin-3, is: fire-newt, at: [20, 12] }
      - spawn: { id: cousin-4, is: fire-newt, at: [20, 18] }
      - goal: Stop the dragon's tantrum.

  - id: tantrum-over
    when: { wounded: { who: scorch, below: 10 } }
    run:
      - say: Scorch sits down with a bump. "Ow," he says, in a much smaller voice. "I only wanted somebody to come."
      - surrender: scorch

  - id: knocked-flat
    when: { defeated: scorch }
    run:
      - say: Scorch goes over like a wardrobe. After a while he opens one eye. "Sorry," he whispers. "Is it still my birthday?"

  - id: all-done
    when: { overcome: scorch }
    run:
      - goal: When the fighting stops, choose Move on to take the cake home.

leave:
  if: [overcome: scorch]
  not_yet: You cannot carry off the cake until its owner has been dealt with
  run:
    - choose:
        text: The feast starts in an hour, and there is a very sorry dragon to think about.
        options:
          - label: Invite Scorch to the feast
            run:
              - say: >-
                  He flies you all home, cake and all, and lights five hundred and ninety candles with one hiccup. It is
                  the best birthday that either he or Nether Wallop has ever had.
          - label: Leave him a slice
            run:
              - say: >-
                  You get the cake home just in time, and the whole village cheers. Next week a thank-you letter arrives,
                  only slightly on fire.
    - reward: { gold: 200 }

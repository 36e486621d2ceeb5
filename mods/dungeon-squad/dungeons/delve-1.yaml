name: The Pie Thieves
description: Follow the crumbs under the bakery. Goblins, a snoring ogre, and a chief with a very big saucepan.
goal: Follow the crumbs, and rescue the pies.
cover: art/covers/delve-1.svg
music: core:merry
ambience: [{ sound: core:drips, area: cave }]
faction: saucepan-gang

map: |
  #############################
  #.....###.......###.........#
  #.......#.........#.......~~#
  #..........................~#
  #.......#.........#.........#
  #.....###.......###.........#
  ############.######.........#
  ###########...#########.#####
  ##########.....#######...####
  ##########....."#####.....###
  ##########.....######.....###
  #####################.....###
  #####################^^^^^###
  #...#...........#.........###
  #...#.....................###
  #...............#.........###
  #...#...........#############
  #####...........#############
  #############################

legend:
  "~": puddle
  "^": rock-wall
  '"': toadstools

regions:
  bedroom: { from: [19, 1], to: [27, 6] }
  cave: { from: [21, 9], to: [25, 11] }

party: [[3, 3], [3, 2], [2, 3], [3, 4]]

things:
  # The bakery cellar.
  - id: warning
    is: notice
    at: [5, 1]
    examine:
      - say: >-
          It says NO GOBLINS THIS WAY, in jam. Underneath, in smaller jam: "Remember to duck for the bucket."
          It might be wise to search a door before you open it.
  - { is: barrel, at: [1, 1] }
  - { is: barrel, at: [1, 5] }
  - id: cellar-door
    is: core:door
    at: [8, 3]
    listen: easy
    sounds:
      - say: Munching. Then a small voice says, "We're not supposed to EAT them, Gribble." Then more munching.
  - { id: bucket, is: bucket-trap, at: [8, 3] }

  # The guardroom, and the larder below it.
  - { id: gribble, is: goblin, name: Gribble, at: [12, 2] }
  - { id: snag, is: goblin, at: [13, 4] }
  - { id: lookout, is: goblin-archer, at: [15, 1] }
  - { id: pet-rat, is: giant-rat, at: [11, 5] }
  - { is: table, at: [12, 1], description: "Six pie dishes, licked clean." }
  - id: larder-door
    is: locked-door
    at: [12, 6]
    listen: normal
    sounds: [say: Something in there goes "gloop".]
  - { id: pudding, is: pudding, at: [11, 9] }
  - id: larder-chest
    is: core:chest
    at: [14, 10]
    inventory: [dazzle-scroll, healing-potion, { is: core:coins, name: The baker's takings, gold: 80 }]

  # The ogre's bedroom.
  - { id: bedroom-door, is: core:door, at: [18, 3], listen: easy, sounds: [say: Somebody is sawing logs. No. Snoring.] }
  - id: ogre
    is: ogre
    name: Big Doris
    art: art/big-doris.svg
    at: [26, 5]
    hp: 32
    asleep: easy
    inventory: [{ is: core:coins, name: Doris's piggy bank, gold: 40 }]
  - { id: back-door, is: core:door, at: [23, 7] }

  # The cave, and the wall to climb.
  - { id: bat-1, is: cave-bat, at: [21, 14] }
  - { id: bat-2, is: cave-bat, at: [25, 15] }
  - { id: ledge-chest, is: locked-chest, at: [25, 13], inventory: [elven-boots], loot: [roll: pocket-money] }
  - { id: darts, is: dart-trap, at: [25, 13] }

  # The kitchen.
  - id: kitchen-door
    is: core:door
    at: [16, 14]
    listen: easy
    sounds: [say: '"Forty pies is not ENOUGH! He wants a hundred! Do YOU want to tell him?"']
  - { id: chief, is: goblin-chief, name: Chief Stockpot, at: [8, 15], hp: 26 }
  - { id: hexer, is: goblin-hexer, at: [6, 17] }
  - { id: cook-1, is: goblin, at: [11, 13] }
  - { id: cook-2, is: goblin, at: [11, 16] }
  - id: pies
    is: table
    name: Forty pies
    icon: pot-steam
    art: art/pies.svg
    at: [9, 17]
    verb: Rescue
    examine:
      - say: >-
          Thirty-nine pies are saved! The fortieth was damaged, so you eat it. Under the last dish is a note: "Send the
          lot up through the old crypt. Signed, Mister Whiskers." There is a draught, too, from the west wall.
      - heal: { amount: d4, who: party }
      - flag: pies-saved
      - signal: progress

  - { id: pantry-door, is: core:secret-door, at: [4, 15] }
  - id: chiefs-chest
    is: core:chest
    at: [1, 14]
    inventory: [magic-sword, { is: core:coins, name: The chief's savings, gold: 120 }]

triggers:
  - id: opening
    when: start
    run:
      - say: >-
          The crumbs lead down the bakery steps, across the cellar, and into a tunnel that the baker is quite sure was not
          there last week. It smells of gravy and goblin.

  - id: caught-eating
    when: { opened: cellar-door }
    run:
      - say: Three goblins and a rat look up. "We found them like this," says the one with pastry on his chin. "GET 'EM!"

  - id: pudding-stirs
    when: { seen: pudding }
    run:
      - say: The biggest pudding you ever saw slides off its shelf. For once, dessert is going to try to eat YOU.

  - id: tiptoe
    when: { seen: ogre }
    run:
      - say: >-
          An ogre lies snoring in the corner, hugging a piggy bank. The way out is just past her feet. Every turn that
          you walk within three squares of her, roll Explorer: anything but a 1 is quiet enough.

  - id: the-wall
    when: { entered: cave }
    run:
      - say: A wall of slippery rock runs right across the cave. Walk into it to climb. You need a 4, and you can keep trying.

  - id: the-chief
    when: { seen: chief }
    run:
      - say: >-
          A goblin as tall as your dad turns round. He is wearing the village's biggest stockpot. "HEROES? In MY kitchen?"
          he booms, echoing a bit. "Put them in a pie!"
      - goal: Beat Chief Stockpot, and rescue the pies.

  - id: chief-beaten
    when: { defeated: chief }
    run:
      - say: The stockpot rings like a bell, and the chief sits down to look at the pretty stars.

  - { id: chief-out-of-the-way, when: { overcome: chief }, run: [signal: progress] }

  - id: all-done
    when: { signal: progress }
    if: [overcome: chief, flag: pies-saved]
    run:
      - goal: The pies are safe! Choose Move on to take them home.

leave:
  if: [overcome: chief, flag: pies-saved]
  not_yet: The pies still need rescuing
  run:
    - say: >-
        The baker hugs everybody, and the Mayor pays up. "Mister Whiskers?" she says. "They say that he is a wererat.
        I should take something silver, if I were you. And a light."
    - flag: heard-of-wererat
    - reward: { gold: 100 }

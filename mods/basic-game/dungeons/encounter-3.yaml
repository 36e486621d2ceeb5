name: The Red Crypt
description: Encounter Three. Four coffins, one altar, and a body that has not finished yet.
goal: Find out what happened in the red crypt.
cover: art/covers/encounter-3.svg
ambience: [core:wind]

tiles:
  - { is: 3b, at: [0, 0] }

party:
  - { is: cam, at: [5, 8] }
  - { is: lanin, at: [5, 9] }
  - { is: regdar, at: [6, 8], inventory: [healing-potion, magic-boots] }
  - { is: dothal, at: [6, 9], inventory: [healing-potion, cure-light-wounds-scroll, magic-armor] }

things:
  # It bides its time until the monsters' first turn.
  - { id: altar, is: altar-demon, at: [5, 1], side: neutral, facing: south }

  - id: body
    is: body
    name: Dead orc
    at: [5, 4]
    description: Face down, with a courier's satchel under him.
    examine:
      - say: One long cut, from a blade with an edge to it. There is nobody here who could have held one.
    inventory: [dragons-letter, { is: core:coins, name: Pouch of gold, gold: 100 }, magic-ring]

  - { id: coffin-1, is: coffin, at: [3, 4] }
  - { id: coffin-2, is: coffin, at: [8, 4] }
  - { id: coffin-3, is: coffin, at: [3, 6] }
  - id: smashed-coffin
    is: smashed-coffin
    at: [8, 6]
    tags: [searchable]
    search: 15
    inventory: [healing-potion]
    loot:
      - say: It was tucked under half a sword and most of a ribcage, in a twist of silk.

  - { id: trapped-chest, is: core:chest, at: [1, 1], loot: [roll: crypt-treasure] }
  - { id: gas, is: gas-trap, at: [1, 1] }
  - { id: plain-chest, is: core:chest, at: [10, 1], loot: [roll: crypt-treasure] }

triggers:
  - id: opening
    when: start
    run:
      - say: >-
          You could put the lantern out in here. The light is red, and comes from a jewel the size of a fist, set in an
          altar at the far end. Three coffins have caught some of it; a fourth is broken, and dark. On the floor between
          them an orc is lying very still.

  - id: the-chill
    when: { entered: chancel }
    if: [standing: altar]
    run:
      - say: Near the altar your breath shows. The stains on it are of several ages, and the jewel turns a little to follow you.

  - id: the-demon-wakes
    when: { turn: altar }
    run:
      - say: >-
          "GUESTS," says the altar, in a voice like a tomb being dragged. "BEZENTHAL HAS BEEN SO HUNGRY." The dead orc gets
          his knees under him. A coffin lid rattles.
      - transform: { who: body, into: { id: zombie, is: orc-zombie, search: 15 } }
      - side: { who: altar, to: monsters }
      - goal: Put an end to the thing in the altar.

  - id: the-dead-rise
    when: { turn: altar }
    repeats: true
    if: [not: [standing: { tag: risen }]]
    run:
      - each:
          who: { tag: coffin }
          one: true
          run:
            - say: Bones pour up through a coffin lid, and sort themselves out.
            - spawn: { id: skeleton, is: skeleton, tags: [risen] }

  - id: the-demon-goes
    when: { defeated: altar }
    run:
      - branch:
          if: [has: { who: altar, field: disarmed }]
          then:
            - say: The jewel comes away with a click, and bursts in the rogue's fingers. Something howls, from farther and farther off.
          else:
            - say: The slab splits, and the jewel goes off like a chestnut. Something howls, from farther and farther off.

  - id: the-crypt-is-quiet
    when: { overcome: altar }
    run:
      - goal: Lay any dead that still walk, search the crypt, and move on.

leave:
  if: [overcome: altar]
  not_yet: The thing in the altar would be at your backs

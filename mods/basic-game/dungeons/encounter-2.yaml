name: The Singer in the Rock
description: Encounter Two. An orc has come to evict a harpy, and you are about to interrupt.
goal: Find out who is giving orders round the corner.
cover: art/covers/encounter-2.svg
ambience: [core:drips]

tiles:
  - { is: 1b, at: [0, 0] }
  - { is: 2b, at: [0, 9] }

party:
  - { is: cam, at: [3, 15] }
  - { is: lanin, at: [2, 15] }
  - { is: regdar, at: [3, 16], inventory: [healing-potion, magic-boots] }
  - { is: dothal, at: [2, 16] }

things:
  - id: west-door
    is: core:double-door
    at: [5, 9]
    hidden: true
    description: Barred with iron, and freshly dented from this side.
    lock: { pick: 20, force: 18 }
    listen: 15
    sounds:
      - say: Somebody is singing in there. You stay with your ear to the wood for longer than you meant to.
  - { id: east-door, is: core:double-door, at: [6, 9], hidden: true, description: "Barred with iron, and freshly dented from this side." }

  - { id: harpy, is: young-harpy, at: [5, 1] }
  - { id: west-nest, is: core:chest, at: [5, 2], loot: [roll: aerie-treasure] }
  - { id: east-nest, is: core:chest, at: [6, 2], loot: [roll: aerie-treasure] }

triggers:
  - id: opening
    when: start
    run:
      - say: >-
          An hour of empty tunnels, and then torchlight, wobbling on the wall where the way turns north. Round the corner
          someone is in charge, and enjoying it. "Boxes first. Then door. Tusenmaug says no more feather-woman in his
          mountain, and Gorg says so too, louder."

  - id: the-gang
    when: { entered: bend }
    run:
      # Gorg is at the far doors, and shows himself when the monsters' turn comes.
      - spawn: { id: gorg, is: orc-mauler, name: Gorg, at: [5, 10], hidden: true, alert: true }
      - spawn: { id: warrior, is: goblin-warrior, at: [8, 12] }
      - spawn: { id: locked-chest, is: core:chest, at: [9, 11], lock: { pick: 15, force: 15 }, retry_search: false, loot: [roll: gang-treasure] }
      - spawn: { id: archer, is: goblin-archer, at: [7, 10] }
      - say: >-
          A goblin is trying to open a chest by hitting it. He stops with the morningstar over his head, looks at you,
          and decides that you will be easier.
      - reveal: warrior
      - reveal: locked-chest
      - reveal: archer

  - id: gorg-turns-round
    when: { turn: gorg }
    run:
      - spawn: { id: plain-chest, is: core:chest, at: [2, 11], retry_search: false, loot: [roll: gang-treasure] }
      - spawn: { id: trapped-chest, is: core:chest, at: [2, 13], retry_search: false, loot: [roll: gang-treasure] }
      - spawn: { id: shock, is: shock-trap, at: [2, 13] }
      - say: At the back of the room an orc leaves off kicking a pair of doors. "Good," he says. "Gorg was getting bored of wood."
      - reveal: gorg
      - reveal: west-door
      - reveal: east-door
      - reveal: plain-chest
      - reveal: trapped-chest
      - goal: Get past Gorg's gang, and deal with whoever is behind the far doors.

  - id: into-the-aerie
    when: { entered: aerie }
    run:
      - say: >-
          Black water to the left, so cold that it smokes; a slope of boulders to the right. From behind the rock between
          them comes a song about everything that you have ever missed.

  - id: the-song
    when: { moved: { in: aerie } }
    if: [standing: harpy]
    run:
      - save:
          who: { side: heroes }
          skill: will
          difficulty: 16
          magic: true
          failure:
            - show: aerie
            - captivate: { by: harpy, ways: [water, boulders] }

  - id: the-singer
    when: { seen: harpy }
    run:
      - say: >-
          The singer has wings, a club, and a nest lined with other people's hair. "More of the lizard's bailiffs!"
          she shrieks. "I was here first!"

  - id: silence
    when: { defeated: harpy }
    run:
      - say: The last note goes round the cave twice before it gives up. She was no friend of Tusenmaug's, whoever he is.
      - goal: Take what you can find, and move on.

leave:
  if: [overcome: harpy]
  not_yet: Whoever is behind the far doors must be dealt with first

name: The Lounging Statue
description: Encounter Five, for second level. A quiet room, with a fortune lying in plain sight.
goal: Look into the fountain and both alcoves.
cover: art/covers/encounter-5.svg

set: { basic-game.rules: advanced }

tiles:
  - { is: 4b, at: [0, 0] }

party:
  - { id: cam, is: cam-2, at: [5, 8], inventory: [healing-potion, rapier, fine-tools, { is: magic-weapon, weapon: shortbow }] }
  - { id: lanin, is: lanin-2, at: [5, 9], inventory: [healing-potion, light-crossbow, magic-ring, daze-scroll] }
  - { id: regdar, is: regdar-2, at: [6, 8], inventory: [healing-potion, greatsword, magic-boots, magic-armor, magic-weapon] }
  - { id: dothal, is: dothal-2, at: [6, 9], inventory: [healing-potion, heavy-shield, magic-armor, cure-light-wounds-scroll] }

things:
  - id: fountain
    is: fountain
    at: [5, 1]
    description: A stone face is being sick into a basin. On the bottom, a carving with wings takes its ease.
  - { id: gems, is: core:coins, name: Gems, description: Just under the water. It hardly looks elbow deep., icon: diamond-stone, at: [5, 2], gold: 800 }

  - { id: trapped-chest, is: core:chest, at: [4, 5], tags: [guarded], inventory: [healing-potion, magic-missile-scroll] }
  - { id: darts, is: dart-trap, at: [4, 5], worth: 400 }
  - id: locked-chest
    is: core:chest
    at: [7, 5]
    tags: [guarded]
    lock: { pick: 20, force: 15 }
    inventory: [healing-potion, divine-favor-scroll]

  - { id: left-webs, is: cobwebs, at: [1, 1] }
  - { id: right-webs, is: cobwebs, at: [9, 1] }

triggers:
  - id: opening
    when: start
    run:
      - say: >-
          The minotaur's map is right about the fountain. It chuckles away to itself in the far wall, between two alcoves
          that the spiders have curtained off. There are jewels in the basin and two chests in the open, and after
          the week that you have had, you do not care for it at all.

  - id: gems-touched
    when: { handled: gems }
    run: [signal: thieves]

  - id: chest-touched
    when: { handled: { who: { tag: guarded } } }
    run: [signal: thieves]

  - id: the-guardian
    when: { signal: thieves }
    run:
      - say: The carving in the basin opens its eyes. It climbs out, streaming, and stretches each claw in turn with a noise like a quarry.
      - spawn: { id: gargoyle, is: lesser-gargoyle, at: [6, 3] }

  - id: left-alcove
    when: { used: left-webs }
    run:
      - spawn: { id: left-chest, is: core:chest, at: [1, 1], inventory: [magic-weapon] }
      - spawn: { id: fire-skeleton, is: fire-skeleton, at: [2, 2] }
      - say: The last of the webs goes up in a puff of flame. The skeleton behind it has a fire where its heart was, and is already swinging.
      - act: { who: fire-skeleton, action: attack, on: actor, or_on: party, approach: true }

  - id: right-alcove
    when: { used: right-webs }
    run:
      - spawn: { id: right-chest, is: core:chest, at: [10, 1], inventory: [healing-potion, magic-armor] }
      - say: Behind the webs are a chest and a great many resentful spiders.

  - id: the-room-is-safe
    when: fight-ends
    if: [overcome: gargoyle, overcome: fire-skeleton]
    run:
      - goal: Take what you can find, and move on.

leave:
  if: [overcome: gargoyle, overcome: fire-skeleton]
  not_yet: This room is too quiet to turn your backs on. Try the fountain, and the alcoves

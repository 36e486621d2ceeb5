name: The Bull's Gate
description: Encounter Four. The dragon knows that you are coming, and has sent someone large.
goal: Get through the doors, and clear the way to Tusenmaug.
cover: art/covers/encounter-4.svg
ambience: [core:wind]

tiles:
  - { is: 4a, at: [0, 0] }
  - { is: 2b, at: [0, 9] }

party:
  - { is: cam, at: [3, 15], xp: 625 }
  - { is: lanin, at: [2, 15], xp: 625, inventory: [healing-potion, mage-armor-scroll, magic-ring] }
  - { is: regdar, at: [3, 16], xp: 625, inventory: [healing-potion, magic-boots] }
  - { is: dothal, at: [2, 16], xp: 625, inventory: [healing-potion, cure-light-wounds-scroll, magic-armor] }

things:
  - { id: outer-door, is: core:double-door, at: [9, 14], description: "There is a thin, level scratch across both walls, at about the height of a belt." }
  - { id: outer-door-2, is: core:double-door, at: [10, 14] }
  - { id: blade, is: blade-trap, at: [9, 14], area: { from: [8, 15], to: [10, 15] }, worth: 300 }

  - { id: inner-door, is: core:double-door, at: [5, 9], lock: { pick: 20, force: 18 }, description: Somebody has painted a pair of horns on them. }
  - { id: inner-door-2, is: core:double-door, at: [6, 9] }

triggers:
  - id: opening
    when: start
    run:
      - terrain: { area: platform, to: blood-platform }
      - say: >-
          The roof has come down along one side of this tunnel, and what it fell on has not been cleared away. At the bend
          is a pair of doors. They have been oiled lately, which seems thoughtful.

  - id: bones-in-the-rubble
    when: { handled: { who: outer-door, action: open } }
    run:
      - say: Behind you the rubble stands up, and draws a scimitar.
      - spawn: { id: skeleton, is: skeleton, at: [7, 17] }

  - id: the-guardroom
    when: { opened: outer-door }
    run:
      - spawn: { id: warrior, is: goblin-warrior, at: [7, 12] }
      - spawn: { id: archer, is: goblin-archer, at: [5, 10] }
      - spawn: { id: first-chest, is: core:chest, at: [2, 11], inventory: [fine-tools, magic-weapon, cure-light-wounds-scroll] }
      - spawn: { id: second-chest, is: core:chest, at: [2, 13], inventory: [healing-potion, magic-armor, daze-scroll] }
      - say: Two goblins have a bet on whether the blade would get you. The loser picks up his morningstar to put that right.
      - reveal: { in: storeroom }
      - reveal: inner-door
      - reveal: inner-door-2

  - id: the-bull
    when: { opened: inner-door }
    run:
      - spawn:
          id: palehorn
          is: young-minotaur
          name: Palehorn
          at: [5, 3]
          ground: platform
          search: 15
          inventory: [{ is: core:coins, name: Heavy pouch, gold: 300 }, palehorns-map]
      - spawn:
          id: sniper
          is: goblin-archer
          at: [9, 2]
          hidden: true
          alert: true
          tactics: [reload, core:hunt-casters, core:shoot, core:keep-away]
      - spawn: { id: third-chest, is: core:chest, at: [1, 1], inventory: [healing-potion, guidance-scroll] }
      - spawn: { id: fourth-chest, is: core:chest, at: [10, 1], inventory: [magic-weapon, flare-scroll] }
      - say: >-
          In the middle of the hall is a stage of wet-looking red stone, and on it a minotaur has been waiting with his
          best side to the door. "Palehorn!" he roars, thumping his chest in case of doubt. "The dragon's right hand!
          Come up here, little things, where it hurts more!"
      - reveal: palehorn
      - goal: Take the hall from Palehorn.

  - id: the-sniper
    when: { turn: sniper }
    run:
      - say: What you took for a sack in the corner has a crossbow, and is looking for whoever wears the least iron.
      - reveal: sniper

  - id: the-bull-falls
    when: { defeated: palehorn }
    run:
      - say: Palehorn goes down like a barn. There is something bulky in his belt.
      - goal: Clear the hall, search Palehorn, and move on.

leave:
  if: [overcome: palehorn, overcome: sniper]
  not_yet: The hall is not yours yet
  run:
    - reward: { xp_at_least: 1000 }

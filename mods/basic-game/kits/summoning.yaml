name: Summoning
icon: pentagram
description: Three runes that call up a zombie when they are trodden in order.

puzzles:
  - { id: runes, name: The runes, icon: octagram, steps: [[0, 2], [2, 0], [4, 2]] }

triggers:
  - id: summon
    when: { solved: runes }
    run:
      - say: The third rune flares, and something heavy climbs out of the floor.
      - spawn: { id: summoned, is: orc-zombie, at: [2, 2] }

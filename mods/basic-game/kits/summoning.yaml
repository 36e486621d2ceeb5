name: Summoning
icon: pentagram
description: Three runes that call up a gargoyle when they are trodden in order.

puzzles:
  - { id: runes, name: The runes, icon: octagram, steps: [[0, 2], [2, 0], [4, 2]] }

triggers:
  - id: summon
    when: { solved: runes }
    run:
      - say: The third rune flares, and the air between them turns to stone.
      - spawn: { id: summoned, is: lesser-gargoyle, at: [2, 2] }

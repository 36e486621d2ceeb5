name: Summoning
icon: pentagram
description: Three bells that wake a ghost when they are rung in order.

things:
  - { id: low-bell, is: core:rite-bell, name: Low bell, at: [0, 0] }
  - { id: middle-bell, is: core:rite-bell, name: Middle bell, at: [2, 0] }
  - { id: high-bell, is: core:rite-bell, name: High bell, at: [4, 0] }

puzzles:
  - { id: bells, name: The bells, steps: [low-bell, high-bell, middle-bell] }

triggers:
  - id: summon
    when: { solved: bells }
    run:
      - say: '"You rang?" says somebody who is not all there.'
      - spawn: { id: butler, is: ghost, at: [2, 2] }

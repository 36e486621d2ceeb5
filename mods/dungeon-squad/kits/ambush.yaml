name: Ambush
icon: lightning-bolt
description: Rats pour out of the walls when a hero steps on the spot.

regions:
  crumbs: { from: [1, 0], to: [1, 2] }

triggers:
  - id: rats
    when: { entered: crumbs }
    run:
      - say: Something crunches underfoot. It was somebody's dinner, and they want it back.
      - spawn: { id: rat, is: giant-rat, at: [0, 1] }
      - spawn: { id: other-rat, is: giant-rat, at: [2, 1] }
      - fight: monsters

name: Flood lever
icon: waves
description: A lever that fills a room with water, a third of it each round.

things:
  - { id: sluice, is: lever, at: [0, 1], verb: Pull }

triggers:
  - id: flood
    when: { used: sluice }
    run:
      - say: Something clanks under the floor, and water wells up between the stones.
      - terrain: { area: { from: [1, 0], to: [1, 2] }, to: shallows }
      - later: { rounds: 1, run: [terrain: { area: { from: [2, 0], to: [2, 2] }, to: shallows }] }
      - later: { rounds: 2, run: [terrain: { area: { from: [3, 0], to: [3, 2] }, to: shallows }] }

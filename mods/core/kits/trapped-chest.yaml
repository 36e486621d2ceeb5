name: Trapped chest
icon: treasure-chest
description: Some gold, and a needle for whoever opens it without searching first.

things:
  - { id: chest, is: chest, at: [0, 0], inventory: [{ is: coins, gold: 20 }] }
  - id: needle
    is: trap
    name: Needle
    at: [0, 0]
    find: normal
    disarm: normal
    run:
      - damage: d4

name: Ambush
icon: lightning-bolt
description: Two goblins drop in when a hero crosses a line, and strike first.

regions:
  tripline: { from: [0, 0], to: [0, 2] }

triggers:
  - id: ambush
    when: { entered: tripline }
    run:
      - say: '"Now!" says the ceiling.'
      - spawn: { id: ambusher, is: goblin-warrior, at: [2, 0] }
      - spawn: { id: sniper, is: goblin-archer, at: [2, 2] }
      - fight: monsters

name: Story
icon: script-text
description: A few words for the players, when they first walk in.

regions:
  scene: { from: [0, 0], to: [2, 2] }

triggers:
  - id: describe
    when: { entered: scene }
    run:
      - say: Your footsteps come back to you a moment too late.

map: ...
party: [{ is: basic-game:regdar, at: [0, 0] }]
triggers:
  - { when: start, run: [draw-counter] }
  - { when: round, repeats: true, run: [draw: omens] }

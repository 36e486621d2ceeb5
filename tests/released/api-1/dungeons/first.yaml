map: |
  ######
  #....#
  ######
party: [{ is: basic-game:regdar, at: [1, 1], hp: 60 }]
things:
  - { id: keeper, is: keeper, at: [2, 1] }
victory: all-defeated
triggers:
  - { when: start, run: [toll: 3] }

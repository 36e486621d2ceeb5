name: Secret number
description: >-
  Guess a d4 that was rolled at the start. A right guess wins, and a wrong one loses.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 1, weapons: [], feats: [guess-1, guess-2, guess-3, guess-4] }
things:
  - { id: foe, is: sphinx, at: [2, 1] }
secret: number
victory: all-defeated

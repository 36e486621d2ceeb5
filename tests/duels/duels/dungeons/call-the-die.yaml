name: Call the die
description: >-
  Call the next roll of a d4. A right guess wins, and a wrong one loses.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 1, weapons: [], feats: [call-1, call-2, call-3, call-4] }
things:
  - { id: foe, is: sphinx, at: [2, 1] }
victory: all-defeated

name: Top card
description: >-
  Name the top card of four, which were shuffled at the start. A right guess wins, and a wrong one loses.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 1, weapons: [], feats: [name-sun, name-moon, name-star, name-comet] }
things:
  - { id: foe, is: sphinx, at: [2, 1] }
secret: deck
victory: all-defeated

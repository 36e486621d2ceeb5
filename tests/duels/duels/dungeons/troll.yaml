name: Troll
description: >-
  The choice is the monster's. Once a turn the troll may also bite, a blow for 2 that costs nothing.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 16 }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 15, name: Troll, feats: [bite] }
victory: all-defeated

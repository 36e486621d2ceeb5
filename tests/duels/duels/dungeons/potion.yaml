name: Potion
description: >-
  Each of two potions takes the turn, and gives back up to d4+6 hit points.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 11, inventory: [potion, potion] }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 15 }
victory: all-defeated

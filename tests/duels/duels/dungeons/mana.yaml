name: Mana
description: >-
  The hero has 4 mana. A spark costs 1 and deals 5; a fireball costs 4 and deals 8. Neither misses.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 10, feats: [spark, fireball], uses: 4 }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 23 }
victory: all-defeated

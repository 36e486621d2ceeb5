name: Question
description: >-
  Twice, the hero may invoke a rune, and is asked which. Ember deals 1, storm 7 and thorn 2. None misses.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 10, feats: [invoke], uses: 2 }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 20 }
victory: all-defeated

name: Free blow
description: >-
  Once a turn the hero may also jab, a blow for 2 that costs nothing.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 12, feats: [jab] }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 20 }
victory: all-defeated

name: Wind up
description: >-
  A turn spent winding up makes the next attack deal 12 if it hits. Winding up again adds nothing.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 12, feats: [wind-up] }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 18 }
victory: all-defeated

name: Tempting
description: >-
  A frenzy is a blow for 5, but first costs the hero 4 hit points. It is never worth it.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 15, feats: [frenzy] }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 15 }
victory: all-defeated

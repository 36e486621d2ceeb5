name: Finisher
description: >-
  To execute is a blow for 12 against a foe with 12 hit points or fewer, and otherwise for 1.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 12, feats: [execute] }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 21 }
victory: all-defeated

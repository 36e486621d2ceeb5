name: Big blow
description: >-
  Once, the hero may smite, a blow for 12.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 12, feats: [smite], uses: 1 }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 18 }
victory: all-defeated

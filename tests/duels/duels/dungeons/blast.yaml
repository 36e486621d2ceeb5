name: Blast
description: >-
  The mage attacks for only 1. Twice she may blast, which never misses and deals 8 to both the ogre and the knight.
  The knight goes second, and takes every attack while he stands.
map: |
  #####
  #...#
  #####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 5, name: Mage, damage: 1, feats: [blast], uses: 2 }
  - { id: friend, is: hero, at: [3, 1], hp: 8, name: Knight, initiative: 2, tags: [guard] }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 28 }
victory: all-defeated

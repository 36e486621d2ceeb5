name: Poison
description: >-
  Poison never misses, and deals 2 as each of the ogre's next four turns begins. A second dose replaces the first.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 12, feats: [envenom] }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 20 }
victory: all-defeated

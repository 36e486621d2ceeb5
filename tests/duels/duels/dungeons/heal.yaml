name: Heal
description: >-
  Twice, the hero may spend the turn to regain up to 9 hit points.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 11, feats: [mend], uses: 2 }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 15 }
victory: all-defeated

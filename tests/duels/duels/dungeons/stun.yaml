name: Stun
description: >-
  Twice, the hero may bash. It never misses, deals 1 and costs the ogre its next two turns. Stuns do not add up.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 8, feats: [bash], uses: 2 }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 15 }
victory: all-defeated

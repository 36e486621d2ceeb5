name: Parry
description: >-
  The ogre deals 7 on a roll of 15 or more, and 1 on any other hit. Twice, knowing which, the hero may parry it all.
  The first answer is to take the blow.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 7, tags: [fencer], uses: 2 }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 15, damage: 1, tags: [wild] }
victory: all-defeated

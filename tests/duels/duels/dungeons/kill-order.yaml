name: Kill order
description: >-
  The rat bites for 1, and then the ogre strikes for 5. The rat is the quicker to kill, and should be left for last.
map: |
  #####
  #...#
  #####
party:
  - { id: hero, is: hero, at: [2, 1], hp: 20 }
things:
  - { id: rat, is: ogre, at: [1, 1], hp: 6, name: Rat, icon: rodent, initiative: 2, damage: 1 }
  - { id: foe, is: ogre, at: [3, 1], hp: 9, damage: 5 }
victory: all-defeated

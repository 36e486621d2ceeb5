name: Immune
description: >-
  The axe deals 5 and the club 3, but nothing edged hurts the skeleton.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 15, weapons: [axe, club] }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 15, name: Skeleton, tags: [bony] }
victory: all-defeated

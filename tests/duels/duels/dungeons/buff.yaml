name: Buff
description: >-
  A spell adds 3 to damage for the rest of the fight. It has three uses, and only the first does anything.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: hero, at: [1, 1], hp: 14, spells: [{ spell: giant-strength, uses: 3 }] }
things:
  - { id: foe, is: ogre, at: [2, 1], hp: 24 }
victory: all-defeated

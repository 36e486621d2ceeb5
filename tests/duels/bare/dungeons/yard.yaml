name: Yard
description: >-
  The two start six squares apart. The last side standing wins.
map: |
  #########
  #.......#
  #.......#
  #.......#
  #########
party:
  - { id: hero, is: guard, at: [1, 2] }
things:
  - { id: foe, is: wolf, at: [7, 2] }
to_the_death: true

name: Duel
description: >-
  The hero holds three cards of ten: five strikes for 2, two heavy blows for 4, and three that focus, to triple the
  next card that deals damage. The ghoul holds one of eight: four strikes and four heavy blows.
map: |
  ####
  #..#
  ####
party:
  - { id: hero, is: duellist, at: [1, 1] }
things:
  - { id: foe, is: ghoul, at: [2, 1] }
victory: all-defeated

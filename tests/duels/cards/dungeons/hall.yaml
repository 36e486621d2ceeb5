name: Hall
description: >-
  The two start eight squares apart, and only a card can move either.
map: |
  ###########
  #.........#
  #.........#
  #.........#
  ###########
party:
  - { id: hero, is: ranger, at: [1, 2] }
things:
  - { id: foe, is: hound, at: [9, 2] }
victory: all-defeated

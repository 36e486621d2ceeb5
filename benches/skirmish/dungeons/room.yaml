name: Skirmish
description: The four heroes against a goblin warrior, an archer and an orc, in a room of 8 by 10.

map: |
  ############
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  ############

party: [[1, 3], [1, 4], [2, 4], [2, 5]]

things:
  - { is: basic-game:goblin-warrior, at: [9, 3] }
  - { is: basic-game:goblin-archer, at: [10, 5] }
  - { is: basic-game:orc-mauler, at: [9, 6] }

victory: all-defeated

name: The Mess Hall

map: |
  ##########
  #........#
  #........#
  #........#
  ##########

party: [[2, 1], [1, 2], [2, 2], [2, 3]]

things:
  - { is: basic-game:orc-mauler, at: [7, 1] }
  - { is: basic-game:orc-mauler, at: [7, 3] }

victory: all-defeated

name: The Tide Cave

map: |
  ##########
  #........#
  #........#
  #........#
  ##########

party: [[2, 1], [1, 2], [2, 2], [2, 3]]

things:
  - { is: cave-crab, at: [7, 1] }
  - { is: rune-crab, at: [7, 3] }

victory: all-defeated

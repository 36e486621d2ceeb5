name: The Den

map: |
  ##########
  #........#
  #........#
  #........#
  #........#
  #........#
  ##########

party: [[3, 2], [2, 3], [4, 3], [3, 4]]

things:
  - { is: jackal, at: [7, 1] }
  - { is: jackal, at: [8, 3] }
  - { is: jackal, at: [7, 5] }

victory: all-defeated

map: |
  ######
  #....#
  ######
party: [[1, 1]]
things:
  - { is: basic-game:skeleton, at: [4, 1] }
victory: all-defeated

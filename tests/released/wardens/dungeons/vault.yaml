name: The Vault
grid: hex-rows
map: |
  ##########
  #....#...#
  #........#
  #....#...#
  ##########
party: [{ is: basic-game:cam, at: [1, 2] }, { is: basic-game:regdar, at: [2, 2] }]
things:
  - { id: gate, is: core:bars, at: [5, 2] }
  - { id: lever, is: core:lever, at: [3, 1], opens: gate }
  - { id: warden, is: warden, at: [8, 2] }

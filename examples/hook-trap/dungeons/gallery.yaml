name: The Dart Gallery

map: |
  ############
  #...#####..#
  #..........#
  #...#####..#
  ############

party:
  - { is: basic-game:lanin, at: [3, 2], initiative: 5 } # the elf goes first
  - { is: basic-game:cam, at: [2, 2] }

things:
  - { is: dart-plate, at: [4, 2] }
  - { is: dart-plate, at: [7, 2] }
  - { id: idol, is: core:lever, name: Silver idol, icon: trophy, verb: Lift, at: [10, 1] }

triggers:
  - { when: start, run: [say: Both walls of the passage are full of small round holes.] }
  - { when: { used: idol }, run: [finish: victory] }

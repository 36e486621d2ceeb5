name: The Granary
description: Something has eaten the winter's barley.

map: |
  ###################
  #....#.....###....#
  #....#.....###....#
  #.................#
  #....#.....###....#
  #....#.....###....#
  ###################

party: [[2, 3], [1, 2], [1, 4]]

things:
  - { is: core:door, at: [5, 3] }
  - { is: giant-rat, at: [8, 1] }
  - { is: cave-bat, at: [9, 5] }
  - { is: ratkin, at: [10, 2] }
  - { is: core:chest, at: [10, 5], loot: [roll: pickings] }
  - { is: snare, at: [12, 3] }
  - { is: core:door, at: [13, 3], lock: { pick: normal, force: normal } }
  - { is: ratkin, at: [16, 1] }
  - { is: rat-king, at: [17, 4] }

victory: all-defeated

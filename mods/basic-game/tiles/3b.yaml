name: The crypt

# A vaulted room with a step at its north end.
map: |
  ############
  #...====...#
  #...====...#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  ##........##
  #####..#####

legend:
  "=": dais

regions:
  chancel: { from: [4, 1], to: [7, 3] }

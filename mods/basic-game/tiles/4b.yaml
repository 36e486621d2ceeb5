name: The fountain

# The north wall has a bay for a fountain, with an alcove to either side.
map: |
  ############
  #..##..##..#
  #..##..##..#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  ###......###
  #####..#####

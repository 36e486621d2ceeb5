name: The lair

# One great room, with doorways to the north and the west.
map: |
  ##..########
  #........:%#
  #..........#
  #..........#
  ...........#
  ...........#
  #..........#
  #:.........#
  #%:........#
  ############

legend:
  ":": scree
  "%": fallen-stone

regions:
  lair: { from: [1, 1], to: [10, 8] }

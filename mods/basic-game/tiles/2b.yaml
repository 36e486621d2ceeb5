name: The bend

# A tunnel runs east, and turns north through a doorway into a storeroom with two blind passages.
map: |
  #####..#####
  #..........#
  ##........##
  ##.........#
  ##.........#
  #########..#
  #....:.....#
  #..........#
  #%:..%%:...#
  ############

legend:
  ":": scree
  "%": fallen-stone

regions:
  bend: { from: [9, 6], to: [10, 8] }
  storeroom: { from: [1, 1], to: [10, 4] }

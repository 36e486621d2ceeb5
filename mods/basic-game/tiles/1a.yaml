name: The fallen hall

# A tunnel ends at a double doorway, [3, 4] and [3, 5]. Beyond is a hall whose roof has partly come down,
# with ways out to the east and the south.
map: |
  ############
  ####..::.%%#
  ####......:#
  #..#...%...#
  #...........
  #...........
  #..#..%:...#
  ####.......#
  ####%:.....#
  #####..#####

legend:
  ":": scree
  "%": fallen-stone

regions:
  hall: { from: [4, 1], to: [10, 8] }

name: The aerie

# The way in is from the south. To get behind the rock in the middle, one must wade or climb.
map: |
  ############
  #..........#
  #..........#
  #~~~####ooo#
  #~~~####ooo#
  #~~~~##oooo#
  #~~~....ooo#
  #~~......oo#
  #..........#
  #####..#####

legend:
  "~": cold-water
  o: boulders

regions:
  aerie: { from: [1, 1], to: [10, 8] }

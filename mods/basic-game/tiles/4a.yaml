name: The platform

# A wide walk runs round a platform, with doorways to the north, the east and the south.
map: |
  #####..#####
  #..........#
  #..........#
  #..======..#
  #..======...
  #..======...
  #..======..#
  #..........#
  #..........#
  #####..#####

legend:
  "=": dais

regions:
  chamber: { from: [1, 1], to: [10, 8] }
  platform: { from: [3, 3], to: [8, 6] }

name: The Calling Circle

map: |
  ##########
  #........#
  #........#
  #........#
  ##########

party: [[2, 1], [1, 2], [2, 2], [2, 3]]

regions:
  centre: [6, 2]

puzzles:
  - id: circle
    steps: [[5, 1], [8, 2], [5, 3]]

triggers:
  - { when: start, run: [say: 'Scratched on the wall: "North, east, south. It feeds on mistakes."'] }
  - { when: { defeated: { tag: summoned } }, run: [finish: victory] }

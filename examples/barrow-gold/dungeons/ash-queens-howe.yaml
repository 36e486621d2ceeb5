name: The Ash Queen's Howe
description: Take the torc from the queen's neck, and get back to the rope before the hill closes.
map: |
  #########################
  #.....#.......###.......#
  #.....#..^....###.......#
  #.......................#
  #.....#.....^.###.^.....#
  #.....#.......###.......#
  ##########.#########.######
        #.......#...........#
        #.......#...^...^...#
        #.......#...........#
        #########...........#
                #...........#
                #############
legend:
  "^": stake-pit
regions:
  shaft: { from: [1, 1], to: [3, 5] }
  kennel: { from: [7, 1], to: [13, 5] }
  larder: { from: [7, 7], to: [13, 9] }
  hall: { from: [17, 1], to: [23, 5] }
# Only the first room has the moon in it.
dark: { from: [7, 0], to: [26, 12] }
party: [[3, 3], [2, 2], [2, 4]]

things:
  - { id: rope, is: core:stairs, name: The rope, icon: ladder, at: [1, 3] }
  - { is: urn, at: [5, 1] }
  - { is: core:door, at: [6, 3], sounds: [say: "Claws, pacing on stone."] }

  # The kennel
  - { is: peat-hound, at: [11, 2] }
  - { is: peat-hound, at: [11, 4] }
  - { is: urn, at: [13, 1] }
  - { is: core:door, at: [14, 3], sounds: [say: "Somebody shifts from foot to foot, very slowly."] }

  # The larder
  - { is: core:door, at: [10, 6], lock: { pick: normal, force: normal }, sounds: [say: Soft wings.] }
  - { is: grave-moth, at: [8, 8] }
  - { is: grave-moth, at: [12, 9] }
  - { is: grave-moth, at: [13, 7] }
  - { is: kist, at: [10, 9] }
  - { is: urn, at: [7, 9] }

  # The hall
  - { is: cold-brazier, at: [20, 2] }
  - { is: oath-man, at: [20, 4] }
  - { is: shambler, at: [19, 1] }
  - { is: shambler, at: [22, 3] }
  - { is: urn, at: [23, 1] }
  - { is: core:door, at: [20, 6], sounds: [say: "A fire, and a woman counting."] }
  - { is: falling-lintel, at: [20, 6] }

  # The tomb
  - { is: brazier, at: [20, 11] }
  - { id: queen, is: queen, at: [20, 10], inventory: [torc] }
  - { is: oath-man, at: [17, 9] }
  - { is: grave-moth, at: [24, 8] }
  - { is: kist, at: [25, 11] }

triggers:
  - when: start
    run:
      - say: >-
          The rent is due at harvest, and the barley has failed. But every child in the parish knows what the Ash Queen
          wore to her burial. You have dug for three nights, and now you slide down the rope.
  - when: { entered: kennel }
    run: [say: "Her hounds were buried first, among the pits that they used to drive deer into."]
  - when: { entered: larder }
    run: [say: "A feast was laid here for the journey. Something has eaten the tablecloth."]
  - when: { entered: hall }
    run: [say: "Her household stands along the walls, still waiting to be dismissed."]
  - when: { seen: queen }
    run: [say: '"Three," says the queen, by a fire that nobody has fed for a thousand years. "I was promised forty."']
  - when: { defeated: queen }
    run:
      - say: She falls to ash, and the torc rings on the floor. Far behind you, something gets up. Back to the rope!
      - do: doom
      - spawn: { is: shambler, at: [8, 3] }
      - spawn: { is: peat-hound, at: [9, 1] }
  - id: escape
    when: { entered: shaft }
    if: [carries: torc]
    run:
      - branch:
          if: [gold: 90]
          then: [say: "You climb out clinking. The torc pays the rent, and the rest buys the farm."]
          else: [say: "You climb out into the dew. The torc pays the rent, and nobody asks where it came from."]
      - finish: victory

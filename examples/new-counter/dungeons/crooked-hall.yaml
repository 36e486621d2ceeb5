name: The Crooked Hall

map: |
  ##########
  #........#
  #........#
  #........#
  ##########

party: [[2, 1], [1, 2], [2, 2], [2, 3]]

things:
  - { is: basic-game:orc-mauler, at: [7, 2], hp: 24 }

victory: all-defeated

triggers:
  - when: start
    run:
      - say: No two stones of this floor lie level.
      - draw-counter: loose-flagstone # so that the referee starts with one in hand

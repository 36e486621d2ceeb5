name: The Leech Stone

map: |
  ##########
  #........#
  #........#
  #........#
  ##########

party: [[2, 1], [1, 2], [2, 2], [2, 3]]

things:
  - { id: keeper, is: basic-game:orc-mauler, name: Keeper of the Stone, at: [7, 2], hp: 24 }

victory: all-defeated

triggers:
  - when: { wounded: { who: keeper, below: 14 } }
    run:
      - say: The keeper grips the stone at his neck, and the room goes cold.
      - drain: { amount: d3, who: party, into: keeper }

items:
  bare-hands:
    name: Bare hands
    icon: hand-back-right
    tags: [melee-weapon]

  key:
    name: Key
    icon: key
    roles: [key]

effects:
  # Apply it with `turns: 1` to cost a creature its next turn.
  stunned:
    name: Stunned
    icon: head-sync
    gives: [loses-turn]

items:
  bare-hands:
    name: Bare hands
    icon: hand-back-right
    tags: [melee-weapon]

  key:
    name: Key
    icon: key
    roles: [key]

  # Give it `gold` where it is placed.
  coins:
    name: Coins
    icon: gold
    gold: 1

effects:
  fleeing:
    name: Fleeing
    icon: run
    gives: [afraid]

  # Apply it with `turns: 1` to cost a creature its next turn.
  stunned:
    name: Stunned
    icon: head-sync
    gives: [loses-turn]

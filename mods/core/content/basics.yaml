items:
  bare-hands:
    name: Bare hands
    icon: hand-back-right
    tags: [melee-weapon]
    roles: [inborn]

  key:
    name: Key
    icon: key
    roles: [key]
    keywords: lock unlock

  # A lock names the one key that fits it.
  brass-key: { extends: key, name: Brass key }
  iron-key: { extends: key, name: Iron key, color: "#9aa0ab" }
  silver-key: { extends: key, name: Silver key, icon: key-variant, color: "#dfe3ea" }

  # Give it `gold` where it is placed.
  coins:
    name: Coins
    icon: gold
    gold: 1
    keywords: gold money treasure loot

  letter:
    name: Letter
    description: Its words are read out when it is found, and printed as a handout.
    keywords: note scroll message clue handout diary
    icon: script-text
    roles: [handout]
    found: [say: "The ink has run, and only the date can be read."]

effects:
  fleeing:
    name: Fleeing
    icon: run
    gives: [afraid]

  unaware:
    name: Unaware
    description: It has yet to notice the party.
    icon: sleep
    gives: ["core:unaware"]

  # Apply it with `turns: 1` to cost a creature its next turn.
  stunned:
    name: Stunned
    icon: head-sync
    gives: [loses-turn]

difficulties:
  easy: { name: easy }
  normal: { name: normal }
  hard: { name: hard }

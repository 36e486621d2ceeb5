# Who lives in a generated dungeon. The threats were set by bot games with the four ready-made heroes.
factions:
  saucepan-gang:
    name: Saucepan Gang
    description: Goblins in stolen kitchenware. You can hear them coming three rooms away.
    default: true
    troops:
      - { is: goblin, threat: 1, weight: 4 }
      - { is: goblin-archer, threat: 1, weight: 2 }
      - { is: goblin-hexer, threat: 1 }
    leaders:
      - { is: goblin-chief, threat: 5, weight: 2 }
      - { is: ogre, threat: 5 }
    summoned:
      - { is: pudding, threat: 2 }
    names: [Big Colander, Nobbler the Sticky, Auntie Skillet, Grub Twice-Boiled, Lord High Ladle]
    signs:
      - Somebody has written KEEP OWT on the wall, and somebody else has corrected it to KEAP OWT.
      - A trail of crumbs leads in, round in a circle, and out again.
      - There is a goblin-shaped dent in the door frame.
      - A washing-up rota hangs on a nail. Nobody's name is on it.
    challenges:
      - Oi! Did you wipe your feet? Good, nor did we!
      - Get them, lads! I shall be right behind you. Quite a long way behind.
    traps: [bucket-trap, dart-trap]
    treasure: pocket-money
    hoard: hoard

  rattling-dead:
    name: Rattling Dead
    description: They were told to rest in peace, and they got bored.
    troops:
      - { is: skeleton, threat: 1, weight: 4 }
      - { is: zombie, threat: 2, weight: 2 }
      - { is: ghost, threat: 2 }
    leaders:
      - { is: bone-knight, threat: 5 }
    summoned:
      - { is: ghost, threat: 2 }
    names: [Sir Clatter, Dame Hollow, Baron Funnybone, The Extremely Late Duke]
    signs:
      - A card on the wall says LOST, ONE LEFT FOOT, REWARD.
      - The cobwebs here have cobwebs.
      - Something has been playing a tune on its own ribs, and stops when you listen.
    challenges:
      - I have a bone to pick with you. I have two hundred and six!
      - Visitors! Do stay. Do stay for ever.
    traps: [sneezing-trap, dart-trap]
    treasure: grave-goods
    hoard: hoard

  creepy-crawlies:
    name: Creepy-Crawlies
    description: Everything that lives under the sink, only much larger.
    troops:
      - { is: giant-rat, threat: 1, weight: 3 }
      - { is: giant-spider, threat: 2, weight: 3 }
      - { is: pudding, threat: 2 }
    leaders:
      - { is: wererat, threat: 5 }
    summoned:
      - { is: giant-spider, threat: 2 }
    names: [Mister Whiskers, Countess Gnaw, Squire Nibbs, Old Cheesebreath]
    signs:
      - Everything below knee height has been nibbled.
      - Something with too many legs has walked through the paint.
      - The floor is sticky. So is the ceiling.
    challenges:
      - How kind of you to deliver yourselves.
      - Is that cheese in your pocket? Do not lie to me.
    traps: [boot-trap, sneezing-trap]
    treasure: pocket-money
    hoard: hoard

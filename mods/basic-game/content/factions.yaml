# Who lives in a generated dungeon. The threats were set by bot games with the four first-level heroes.
factions:
  raiders:
    name: Goblin Raiders
    description: Goblins have moved in, with something larger to do the shouting.
    default: true
    troops:
      - { is: goblin-warrior, threat: 2, weight: 4 }
      - { is: goblin-archer, threat: 2, weight: 3 }
      - { is: orc-mauler, threat: 5, weight: 1 }
    leaders:
      - { is: orc-mauler, threat: 5, weight: 2 }
      - { is: young-minotaur, threat: 11 }
    summoned:
      - { is: fire-skeleton, threat: 6 }
    names: [Brakka Tooth-Counter, Old Nub, Skarn the Loud, Mugg Two-Dinners, Hask the Unwashed, Vorga Kneebreaker]
    signs:
      - Somebody has drawn the chief on the wall, and somebody else has tried to rub it off in a hurry.
      - The floor crunches with small, well-chewed bones.
      - A tally on the wall counts either days or cousins.
      - It smells of wet dog, though there is no dog.
      - Half a game of knucklebones lies where it was dropped.
    challenges:
      - I pay those idiots in turnips to keep people like you out!
      - Everything in here is mine. As of now, that includes your boots.
      - Good. I was running out of things to break.
    traps: [dart-trap, shock-trap]
    treasure: gang-treasure
    hoard: hoard

  restless-dead:
    name: Restless Dead
    description: Nothing here has drawn breath for years, and none of it has stopped moving.
    troops:
      - { is: skeleton, threat: 3, weight: 4 }
      - { is: orc-zombie, threat: 5, weight: 1 }
    leaders:
      - { is: fire-skeleton, threat: 6 }
    summoned:
      - { is: orc-zombie, threat: 5 }
    names: [Captain Marrow, Abbess Hollow, Sergeant Rattle, Lord Ember, Doorkeeper Grue]
    signs:
      - The dust is thick, except for one narrow track that goes round and round.
      - Your breath shows here.
      - A finger bone lies on the floor, pointing the way you came.
      - Nothing has spun a web in this room. The spiders left.
    challenges:
      - Warm. I remember warm. Bring it here.
      - The watch is not over. Nobody has come to say that it is over.
    traps: [gas-trap, shock-trap]
    treasure: crypt-treasure
    hoard: hoard

  carrion-court:
    name: Carrion Court
    description: A harpy has made herself queen here, and found some goblins who will agree to anything.
    troops:
      - { is: goblin-archer, threat: 2, weight: 3 }
      - { is: goblin-warrior, threat: 2, weight: 2 }
      - { is: skeleton, threat: 3, weight: 1 }
    leaders:
      - { is: young-harpy, threat: 5 }
    summoned:
      - { is: fire-skeleton, threat: 6 }
    names: [Queen Moult, Madam Shrike, Her Highness Ysk, Auntie Gizzard]
    signs:
      - Long grey feathers have drifted into the corners.
      - Every shiny thing has been prised out of the walls.
      - The goblins who live here keep their ears stuffed with moss, and have left a supply.
    challenges:
      - An audience! Shut the door, somebody, they always try to leave.
      - You may kneel. It saves me swooping.
    traps: [dart-trap, gas-trap]
    treasure: aerie-treasure
    hoard: hoard

# Who lives in generated dungeons. A threat of 10 in all is a stiff fight for four heroes of level 1.
factions:
  warband:
    name: Warband
    description: Goblins do the work here, and bigger folk see that they do.
    default: true
    troops:
      - { is: goblin, threat: 3, weight: 4 }
      - { is: wolf, threat: 3, weight: 2 }
      - { is: hobgoblin, threat: 4 }
      - { is: orc, threat: 4 }
    leaders:
      - { is: hobgoblin, threat: 4 }
      - { is: bugbear, threat: 8, weight: 2 }
      - { is: ogre, threat: 12 }
    summoned: [{ is: worg, threat: 6 }]
    names: [Gruk Half-Ear, Captain Snag, Mother Thump, Dregga the Patient]
    challenges: [Nobody told me that dinner would walk in by itself., Wipe your feet. Then hand over the boots.]
    signs: [A duty roster is scratched on the wall with most of the names crossed out., Stolen spoons hang drying on a string.]
    traps: [hidden-pit, poison-needle]
    treasure: plunder

  restless-dead:
    name: Restless Dead
    description: Those who were laid down here have not stayed down.
    troops:
      - { is: skeleton, threat: 3, weight: 4 }
      - { is: zombie, threat: 3, weight: 3 }
      - { is: shadow, threat: 6 }
    leaders:
      - { is: ghoul, threat: 7, weight: 3 }
      - { is: ghast, threat: 12 }
    summoned: [{ is: shadow, threat: 6 }]
    names: [The Late Steward, Aunt Marrow, Pale Osric, The Thin Abbess]
    challenges: [Stay. Everybody does in the end., How warm you all are.]
    signs: [Bare heels have worn a circle in the dust., A shroud lies folded as if its owner meant to come back for it.]
    traps: [hidden-pit, poison-needle]
    treasure: plunder

  outlaws:
    name: Outlaws
    description: Robbers sleep here between one road and the next.
    troops:
      - { is: bandit, threat: 2, weight: 6 }
      - { is: scout, threat: 5 }
      - { is: thug, threat: 6 }
    leaders:
      - { is: thug, threat: 6, weight: 2 }
      - { is: spy, threat: 8, weight: 2 }
      - { is: bandit-captain, threat: 16 }
    summoned: [{ is: wolf, threat: 3 }]
    names: [Honest Perrin, Red Sabine, Tollgate Tom, The Widow Crake]
    challenges: [You have saved us a long walk to the highway., Purses on the floor and we can all stay friends.]
    signs: [A heap of cut purses has been turned inside out., Someone has improved the likeness on a wanted notice.]
    traps: [hidden-pit, poison-needle]
    treasure: plunder

  hooded-cult:
    name: Hooded Cult
    description: People come here by night, and leave their names at the door.
    troops:
      - { is: cultist, threat: 2, weight: 6 }
      - { is: acolyte, threat: 3, weight: 2 }
      - { is: skeleton, threat: 3 }
    leaders:
      - { is: acolyte, threat: 3 }
      - { is: cult-fanatic, threat: 11, weight: 3 }
    summoned: [{ is: shadow, threat: 6 }]
    names: [Brother Tallow, The Ninth Listener, Sister Vesper, Elder Quill]
    challenges: [We were one offering short. Now we have some to spare., Kneel now and spare yourselves the fall.]
    signs: [Black wax has run into every crack of the floor., A row of pegs holds everyday coats and one baker's apron.]
    traps: [poison-needle]
    treasure: plunder

  wild-beasts:
    name: Wild Beasts
    description: The doors were left open, and the forest has moved in.
    troops:
      - { is: giant-rat, threat: 2, weight: 4 }
      - { is: stirge, threat: 2, weight: 2 }
      - { is: wolf, threat: 3, weight: 3 }
      - { is: boar, threat: 3 }
    leaders:
      - { is: giant-spider, threat: 8 }
      - { is: dire-wolf, threat: 8 }
      - { is: brown-bear, threat: 9 }
    summoned: [{ is: constrictor-snake, threat: 3 }]
    names: [Old Scar, Sheepsbane, The Grey Lodger]
    signs: [Tufts of coarse hair cling to the doorpost., Something has dragged its supper through here.]
    traps: [hidden-pit]
    treasure: plunder

themes:
  crypt:
    name: Crypt
    description: A proud family dug this crypt, filled it, and ran out of heirs.
    titles: ["The Crypt of %s", "%s and the Empty Tombs", "The Long Sleep of %s"]
    key: Bone key
    clues:
      - One of the names on the %s wall has been worn smooth by hands.
      - The cobwebs on the %s wall all lean the same way.
    rite: [rite-bell, rite-candle, rite-skull]

    entrance:
      name: The Mourners' Stair
      text: The steps are hollowed by people walking slowly.
      shapes: [hall, octagon]
      furniture: [{ is: candlestand, where: corners, most: 2 }]
    guard:
      name: The Watch Chapel
      text: Relatives sat up here for three nights, to be quite sure.
      shapes: [cross, octagon]
      furniture: [{ is: candlestand, where: corners, most: 4 }]
    lair:
      name: The Founder's Tomb
      text: Everything in the room points at one man, who is no longer in it.
      shapes: [apse, pillared]
      furniture: [{ is: tomb, where: back }]
      ground: carpet
    vault:
      name: The Grave Goods
      text: They tried to take it with them. It got this far.
      shapes: [cell]
    shrine:
      name: The Calling Room
      text: A circle is cut in the floor, for relatives who were not finished with.
      shapes: [round]
      ground: mosaic

    rooms:
      - name: The Ossuary
        text: Skulls to the ceiling, sorted by size.
        shapes: [niches]
        furniture: [{ is: headstone, where: corners, most: 8 }]
        manned: 60
      - name: The Embalming Room
        text: The table has a gutter round it, and the jars have no labels.
        shapes: [hall, elbow]
        furniture: [{ is: table, where: centre }, { is: flasks, where: walls, most: 4 }]
        chest: 50
      - name: The Hall of Cousins
        text: Lesser members of the family, in rows, like loaves.
        shapes: [hall, gallery]
        furniture: [{ is: tomb, where: rows, most: 8 }]
        manned: 70
      - name: The Weeping Room
        text: Water comes through the roof, one drop for each of the departed.
        shapes: [round, octagon]
        furniture: [{ is: basin, where: centre }]
        ground: shallows
        manned: 20
      - name: The Mason's Yard
        text: Blank headstones lean against the wall. One has a date on it, and it is next week.
        shapes: [elbow, hall]
        furniture: [{ is: headstone, where: scattered, most: 5 }]
        ground: debris
        chest: 30
      - name: The Gallery of Ancestors
        text: Twelve stone faces, and the same nose.
        shapes: [gallery]
        furniture: [{ is: idol, where: walls, most: 8 }]
        manned: 30
      - name: The Wake Hall
        text: The last funeral feast was never cleared. Someone has been picking at it.
        shapes: [pillared, hall]
        furniture: [{ is: table, where: centre }, { is: barrel, where: corners, most: 3 }]
        manned: 90
        chest: 40
      - name: The Sexton's Lodge
        text: A bed, a spade, and a kettle. He liked the quiet.
        shapes: [cell]
        furniture: [{ is: bunk, where: back }]
        manned: 20
        chest: 80
      - name: The Robbers' Hole
        text: Somebody tunnelled in through this wall, and the roof has tunnelled after them.
        shapes: [cave]
        ground: debris
        chest: 60
      - name: The Knights' Rest
        text: Four stone knights lie with their feet on four stone dogs.
        shapes: [cross]
        furniture: [{ is: tomb, where: rows, most: 4 }]
        manned: 60
        chest: 30

themes:
  temple:
    name: Drowned temple
    description: The priests of this temple prayed for rain, and were heard.
    titles: ["The Drowned Halls of %s", "%s and the Rain God", "The Sunken Seat of %s"]
    key: Coral key
    clues:
      - The water on the floor is creeping toward the %s wall, and not piling up there.
      - One of the fish carved on the %s wall is swimming the wrong way.
    rite: [rite-bell, rite-mirror, rite-candle]

    entrance:
      name: The Porch
      text: A notice asks you to wipe your feet.
      shapes: [octagon, hall]
      furniture: [{ is: column, where: corners, most: 2 }]
    guard:
      name: The Veil
      text: Only priests came beyond this point. The curtain has rotted to a fringe.
      shapes: [cross, pillared]
      furniture: [{ is: brazier, where: corners, most: 4 }]
    lair:
      name: The Sanctum
      text: The god is twenty feet tall, and holds out one hand to see whether it has stopped.
      shapes: [apse]
      furniture: [{ is: idol, where: back }]
      ground: mosaic
    vault:
      name: The Offertory
      text: Three centuries of small change, and one or two guilty consciences.
      shapes: [cell]
    shrine:
      name: The Oracle
      text: People came here with questions. The floor is scratched where they left.
      shapes: [round]
      ground: mosaic

    rooms:
      - name: The Washing Pool
        text: Pilgrims bathed here first. It has not been emptied since.
        shapes: [round, octagon]
        furniture: [{ is: basin, where: centre }]
        ground: shallows
        manned: 30
      - name: The Cloister
        text: A walk for thinking in, now mostly used by snails.
        shapes: [pillared]
        ground: moss
      - name: The Dormitory
        text: The beds have been put up on bricks, and then on more bricks.
        shapes: [gallery, niches]
        furniture: [bunk]
        manned: 80
        chest: 50
      - name: The Scriptorium
        text: Every book has swollen to twice its size, and none is any better for it.
        shapes: [hall, elbow]
        furniture: [bookcase, { is: table, where: centre }]
        manned: 30
        chest: 60
      - name: The Choir
        text: Drips fall into a row of bowls, and very nearly make a tune.
        shapes: [apse]
        furniture: [{ is: basin, where: rows, most: 4 }]
        manned: 60
      - name: The Vestry
        text: Robes for every feast day, all now the same shade of green.
        shapes: [cell]
        manned: 20
        chest: 80
      - name: The Refectory
        text: The tables have floated into one corner and settled there.
        shapes: [hall]
        furniture: [{ is: table, where: scattered, most: 4 }]
        ground: shallows
        manned: 80
      - name: The Hall of Small Gods
        text: Dew, Drizzle, Sleet and Damp each have a shelf.
        shapes: [niches, cross]
        furniture: [{ is: idol, where: corners, most: 8 }]
        chest: 30
      - name: The Spring
        text: The rock has split, and this is where it all comes from.
        shapes: [cave]
        ground: shallows
        manned: 40
      - name: The Incense Store
        text: Even wet, it makes your eyes run.
        shapes: [elbow, cell]
        furniture: [{ is: barrel, where: corners, most: 4 }]
        manned: 40
        chest: 50

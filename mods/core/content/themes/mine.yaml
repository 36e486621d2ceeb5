themes:
  mine:
    name: Mine
    description: The miners followed the silver down until something made them stop.
    titles: ["%s's Diggings", "The Lost Seam of %s", "%s Under the Hill"]
    key: Foreman's key
    clues:
      - The pit props along the %s side are not holding anything up.
      - Cart tracks run to the %s wall, and do not turn round.
    rite: [rite-bell, rite-candle, rite-gem]

    entrance:
      name: The Shaft Foot
      text: Daylight is a coin-sized thing, a long way up.
      shapes: [octagon, hall]
      furniture: [{ is: ore-cart, where: corners, most: 1 }]
    guard:
      name: The Weighing Room
      text: Nobody went past here without turning out their pockets.
      shapes: [hall, elbow]
      furniture: [{ is: table, where: centre }, { is: sacks, where: corners, most: 3 }]
    lair:
      name: The Mother Lode
      text: The walls glitter from floor to roof. It would make anyone territorial.
      shapes: [cave]
      furniture: [{ is: throne, where: back }, { is: crystal, where: corners, most: 6 }]
    vault:
      name: The Pay Chest
      text: The last week's wages were never collected.
      shapes: [cell]
    shrine:
      name: The Thing They Found
      text: The picks broke through into a room that was already here.
      shapes: [round]
      ground: mosaic

    rooms:
      - name: The Sump
        text: The pumps stopped years ago, and the water has been patient.
        shapes: [cave]
        ground: shallows
        manned: 25
        chest: 30
      - name: The Bunkhouse
        text: Twenty miners slept here in shifts, in six beds.
        shapes: [hall, gallery]
        furniture: [bunk]
        manned: 90
        chest: 50
      - name: The Smithy
        text: The forge is cold, but the floor still has a black stain round it.
        shapes: [octagon, elbow]
        furniture: [{ is: anvil, where: centre }, { is: weapon-rack, where: walls, most: 3 }]
        manned: 60
        chest: 40
      - name: The Cave-In
        text: A boot sticks out of the heap. It is only a boot, which is a relief.
        shapes: [cave]
        ground: debris
        manned: 20
      - name: The Mushroom Farm
        text: It began as a way of saving on food, and got out of hand.
        shapes: [cave]
        furniture: [{ is: toadstool, where: scattered }]
        ground: moss
      - name: The Sidings
        text: Carts stand nose to tail, loaded and ready to go.
        shapes: [gallery]
        furniture: [{ is: ore-cart, where: walls, most: 5 }]
        chest: 40
      - name: The Old Face
        text: They cut out everything here but the parts holding up the hill.
        shapes: [pillared]
        ground: debris
        manned: 70
      - name: The Tool Store
        text: Every hook has the outline of its tool painted behind it, and no tool.
        shapes: [cell]
        furniture: [{ is: barrel, where: corners, most: 3 }]
        manned: 20
        chest: 80
      - name: The Geode
        text: It is like standing inside a sugared plum.
        shapes: [round]
        furniture: [{ is: crystal, where: corners, most: 8 }]
        manned: 30
      - name: The Canteen
        text: The menu is chalked on the wall. It says STEW.
        shapes: [hall, cross]
        furniture: [{ is: cauldron, where: back }, { is: table, where: rows, most: 4 }]
        manned: 80

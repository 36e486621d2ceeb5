themes:
  fortress:
    name: Fortress
    description: This fort held the pass for two hundred years, until the road went another way.
    titles: ["The Keep of %s", "%s's Last Stand", "The Siege of %s"]
    key: Warden's key
    clues:
      - A torch bracket on the %s wall is polished bright, and has never held a torch.
      - The mortar on the %s side is a different colour.

    entrance:
      name: The Sally Port
      text: It was built for getting out of in a hurry. Nobody thought of the other direction.
      shapes: [hall, octagon]
    guard:
      name: The Inner Ward
      text: Arrow slits look in at you from every side.
      shapes: [octagon, cross]
      furniture: [{ is: weapon-rack, where: corners, most: 4 }]
    lair:
      name: The Great Hall
      text: The banners have been taken down and used as blankets.
      shapes: [pillared, apse]
      furniture: [{ is: throne, where: back }]
      ground: carpet
    vault:
      name: The War Chest
      text: Enough to pay a garrison, if it was a small one and did not ask often.
      shapes: [cell]
    shrine:
      name: The Last Resort
      text: The final commander kept a wizard, in case the walls were not enough.
      shapes: [round]
      ground: mosaic

    rooms:
      - name: The Barracks
        text: The bunks are still in dead straight lines. They would not dare be otherwise.
        shapes: [gallery, hall]
        furniture: [{ is: bunk, where: walls, most: 8 }]
        manned: 90
        chest: 50
      - name: The Armoury
        text: Racks for three hundred spears, and the eleven worst ones.
        shapes: [niches, hall]
        furniture: [{ is: weapon-rack, where: corners, most: 8 }]
        manned: 60
        chest: 70
      - name: The Kitchen
        text: Something has been simmering here since before the war.
        shapes: [elbow]
        furniture: [{ is: cauldron, where: back }, { is: barrel, where: corners, most: 3 }]
        manned: 60
      - name: The Cistern
        text: Your footsteps go out over the water and come back with friends.
        shapes: [round, pillared]
        ground: shallows
        manned: 20
      - name: The Cells
        text: Each door is locked, and each cell has a tunnel.
        shapes: [niches]
        furniture: [{ is: cage, where: corners, most: 8 }]
        chest: 30
      - name: The Mess
        text: Generations of soldiers have carved their opinion of the cook into the tables.
        shapes: [hall]
        furniture: [{ is: table, where: rows, most: 6 }]
        manned: 80
      - name: The Map Room
        text: Little wooden armies are still winning on the table.
        shapes: [octagon]
        furniture: [{ is: table, where: centre }, { is: bookcase, where: corners, most: 4 }]
        manned: 30
        chest: 50
      - name: The Breach
        text: A catapult stone sits in the middle of the floor, looking pleased with itself.
        shapes: [cave]
        ground: debris
        manned: 40
      - name: The Granary
        text: The mice have eaten the grain, and then the sacks, and then moved away.
        shapes: [round, cell]
        furniture: [{ is: sacks, where: walls, most: 5 }]
        manned: 20
        chest: 40
      - name: The Drill Hall
        text: A path is worn in the floor, with a sharp turn at each end.
        shapes: [pillared, cross]
        manned: 80

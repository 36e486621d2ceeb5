terrain:
  cold-water:
    name: Icy water
    color: "#2c5470"
    icon: waves
    hazard: 4
    tags: [water, harmful]
    harm: { amount: 1, tags: [cold], save: fortitude, difficulty: 15 }

  scree:
    name: Scree
    color: "#5f594e"
    icon: grain

  fallen-stone:
    name: Fallen stone
    color: "#4a4742"
    art: art/fallen-stone.svg
    blocks: movement

patches:
  # A chest gives up its treasure only to a good search.
  core:chest: { search: 15 }

items:
  torch:
    name: Torch
    description: It lights 40 feet of the dark, and a blow with it burns a little.
    icon: torch
    tags: [melee-weapon, improvised, fire]
    light: 8
    damage: 1
    price: 1

  potion-of-healing:
    name: Potion of healing
    description: It gives back 2d4+2 hit points.
    icon: bottle-tonic-plus
    tags: [potion, healing]
    use: [heal: 2d4+2]
    price: 50
    recommended: true

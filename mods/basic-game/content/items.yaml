items:
  # Sheets and stat blocks print the bonus and the dice, so a weapon here says only what sort of wound it makes.
  short-sword: { name: Short sword, icon: knife-military, tags: [melee-weapon, slashing] }
  longsword: { name: Longsword, icon: sword, tags: [melee-weapon, slashing] }
  scimitar: { name: Scimitar, icon: sword, tags: [melee-weapon, slashing] }
  warhammer: { name: Warhammer, icon: hammer, tags: [melee-weapon, bludgeoning] }
  morningstar: { name: Morningstar, icon: mace, tags: [melee-weapon, bludgeoning] }
  quarterstaff: { name: Quarterstaff, icon: magic-staff, tags: [melee-weapon, bludgeoning], least_damage: 1 }
  shortbow: { name: Shortbow, icon: bow-arrow, tags: [ranged-weapon, piercing], min_range: 2, ammunition: 20 }
  crossbow: { name: Crossbow, icon: bow-arrow, tags: [ranged-weapon, piercing, reloads] }
  club: { name: Club, icon: mace, tags: [melee-weapon, bludgeoning] }
  javelin: { name: Javelin, icon: spear, tags: [ranged-weapon, piercing], min_range: 2, ammunition: 1 }
  claw: { name: Claw, icon: paw, tags: [melee-weapon, slashing], roles: [inborn] }
  bite: { name: Bite, icon: tooth, tags: [melee-weapon, piercing], roles: [inborn] }
  harpy-talon: { extends: claw, name: Talon, attack: 2, damage: d4-1, least_damage: 1 }
  dragon-claw: { extends: claw, attack: 8, damage: d6+2 }

  # What Griffonford sells.
  greatsword:
    name: Greatsword
    description: Deals 2d6 plus Strength. Needs both hands and most of the corridor.
    icon: sword
    tags: [melee-weapon, slashing]
    damage: 2d6
    adds_strength: true
    only_for: [fighter]
    price: 50
    recommended: true
  longbow:
    name: Longbow
    description: Deals d8, and comes with 20 arrows.
    icon: bow-arrow
    tags: [ranged-weapon, piercing]
    damage: d8
    min_range: 2
    ammunition: 20
    only_for: [fighter]
    price: 75
  rapier:
    name: Rapier
    description: Deals d6 plus Strength, and pierces where a sword would slash.
    icon: sword
    tags: [melee-weapon, piercing]
    damage: d6
    adds_strength: true
    only_for: [rogue]
    price: 20
    recommended: true
  hand-crossbow:
    name: Hand crossbow
    description: Deals d4, and comes with 10 bolts. Fits up a sleeve.
    icon: bow-arrow
    tags: [ranged-weapon, piercing]
    damage: d4
    min_range: 2
    ammunition: 10
    only_for: [rogue]
    price: 100
  dagger:
    name: Dagger
    description: Deals d4 plus Strength. Also sharpens quills.
    icon: knife
    tags: [melee-weapon, piercing]
    damage: d4
    adds_strength: true
    least_damage: 1
    only_for: [wizard]
    price: 2
  light-crossbow:
    name: Light crossbow
    description: Deals d8, and comes with 10 bolts. Winding it takes a move.
    icon: bow-arrow
    tags: [ranged-weapon, piercing, reloads]
    damage: d8
    min_range: 2
    ammunition: 10
    only_for: [wizard]
    price: 35
    recommended: true
  heavy-mace:
    name: Heavy mace
    description: Deals d8 plus Strength. A change is as good as a rest.
    icon: mace
    tags: [melee-weapon, bludgeoning]
    damage: d8
    adds_strength: true
    only_for: [cleric]
    price: 12
  heavy-shield:
    name: Heavy steel shield
    description: One point of Armor Class better than the light one.
    icon: shield
    slot: shield
    modifiers: { ac: 1 }
    only_for: [cleric]
    price: 20
    recommended: true

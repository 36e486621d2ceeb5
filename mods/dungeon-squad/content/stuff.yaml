# Weapons and armor. Give a placement another `die` for a better or a worse one.
# They have `stacks` so that a shop still offers a d6 to a hero who has a d4.
items:
  sword:
    name: Sword
    description: Deals its die in damage.
    icon: sword
    tags: [melee-weapon, sword, starting-stuff]
    die: d6
    stacks: true
    price: 50
    shelf: Weapons and armor

  axe: { extends: sword, name: Axe, icon: axe-battle, tags: [axe, -sword, -starting-stuff] }

  bow:
    name: Bow
    description: Deals its die from far away, but only even rolls hit. It comes with arrows for one adventure.
    icon: bow-arrow
    tags: [ranged-weapon, bow, starting-stuff]
    die: d6
    stacks: true
    price: 50
    shelf: Weapons and armor

  armor:
    name: Armor
    description: Roll its die, and take that much off every wound.
    icon: human
    tags: [armor, starting-stuff]
    die: d6
    stacks: true
    price: 50
    shelf: Weapons and armor
    recommended: [sheet: { lacks: [armor], room: true }]

  shield:
    name: Shield
    description: Works like armor, and together with it.
    icon: shield
    tags: [shield]
    die: d6
    stacks: true
    price: 50
    shelf: Weapons and armor

  # Daggers have `damage` and no `die`, so they are plain gear.
  dagger:
    name: Dagger
    description: Deals d4. Also good for cheese.
    icon: knife
    tags: [melee-weapon, dagger]
    damage: d4

  silver-dagger:
    extends: dagger
    name: Silver dagger
    description: Deals d4, or d20 to a creature that cannot bear silver.
    icon: knife-military
    tags: [silver]
    bane: { of: weak-to-silver, die: d20 }
    price: 20
    shelf: Weapons and armor
    recommended: [flag: heard-of-wererat, is: { tag: dwarf }, sheet: { lacks: [silver] }]

  ammunition:
    name: Ammunition
    description: Keeps one bow shooting for one more adventure.
    icon: arrow-projectile
    tags: [ammunition]
    stacks: true
    price: 10
    shelf: Weapons and armor
    recommended: [out-of-ammunition]

  magic-sword:
    extends: sword
    name: Sword +1
    description: Its die is one size bigger. It hums when it is pleased.
    tags: [magic, -starting-stuff]
    plus: 1
    price: null

  magic-wand:
    name: Wand +1
    description: Your Wizard die is one size bigger for casting spells.
    icon: magic-staff
    tags: [magic]
    ranks: { casting: 1 }

  # What monsters fight with. These deal their owner's `damage`.
  bite: { name: Bite, icon: tooth, tags: [melee-weapon], roles: [inborn] }
  claws: { name: Claws, icon: paw, tags: [melee-weapon], roles: [inborn] }
  club: { name: Club, icon: mace, tags: [melee-weapon] }
  hooves: { name: Trample, icon: horse, tags: [melee-weapon], roles: [inborn] }
  rusty-blade: { name: Rusty blade, icon: sword, tags: [melee-weapon] }
  short-bow: { name: Short bow, icon: bow-arrow, tags: [ranged-weapon] }

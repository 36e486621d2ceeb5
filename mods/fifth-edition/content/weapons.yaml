# Ranges and reach are in squares, as for any item of core's. A weapon's tags are its type of damage, its properties,
# and the words by which `weapon_training` can name it.
items:
  club:
    name: Club
    icon: mace
    tags: [melee-weapon, simple, club, bludgeoning, light]
    damage: 1d4
    price: 1
    shelf: Weapons

  dagger:
    name: Dagger
    icon: knife
    tags: [melee-weapon, ranged-weapon, simple, dagger, piercing, finesse, light]
    damage: 1d4
    normal_range: 4
    range: 12
    price: 2
    shelf: Weapons

  greatclub:
    name: Greatclub
    icon: mace
    tags: [melee-weapon, simple, greatclub, bludgeoning, two-handed]
    damage: 1d8
    price: 1
    shelf: Weapons

  handaxe:
    name: Handaxe
    icon: axe
    tags: [melee-weapon, ranged-weapon, simple, handaxe, slashing, light]
    damage: 1d6
    normal_range: 4
    range: 12
    price: 5
    shelf: Weapons

  javelin:
    name: Javelin
    icon: spear
    tags: [melee-weapon, ranged-weapon, simple, javelin, piercing]
    damage: 1d6
    normal_range: 6
    range: 24
    price: 1
    shelf: Weapons

  light-hammer:
    name: Light hammer
    icon: hammer
    tags: [melee-weapon, ranged-weapon, simple, light-hammer, bludgeoning, light]
    damage: 1d4
    normal_range: 4
    range: 12
    price: 2
    shelf: Weapons

  mace:
    name: Mace
    icon: mace
    tags: [melee-weapon, simple, mace, bludgeoning]
    damage: 1d6
    price: 5
    shelf: Weapons

  quarterstaff:
    name: Quarterstaff
    icon: magic-staff
    tags: [melee-weapon, simple, quarterstaff, bludgeoning]
    damage: 1d6
    two_handed_damage: 1d8
    price: 1
    shelf: Weapons

  sickle:
    name: Sickle
    icon: knife
    tags: [melee-weapon, simple, sickle, slashing, light]
    damage: 1d4
    price: 1
    shelf: Weapons

  spear:
    name: Spear
    icon: spear
    tags: [melee-weapon, ranged-weapon, simple, spear, piercing]
    damage: 1d6
    two_handed_damage: 1d8
    normal_range: 4
    range: 12
    price: 1
    shelf: Weapons

  crossbow-light:
    name: Light crossbow
    icon: bow-arrow
    tags: [ranged-weapon, simple, crossbow-light, piercing, loading, two-handed]
    damage: 1d8
    normal_range: 16
    range: 64
    price: 25
    shelf: Weapons

  dart:
    name: Dart
    icon: arrow-projectile
    tags: [ranged-weapon, simple, dart, piercing, finesse]
    damage: 1d4
    normal_range: 4
    range: 12
    price: 1
    shelf: Weapons

  shortbow:
    name: Shortbow
    icon: bow-arrow
    tags: [ranged-weapon, simple, shortbow, piercing, two-handed]
    damage: 1d6
    normal_range: 16
    range: 64
    price: 25
    shelf: Weapons

  sling:
    name: Sling
    icon: boomerang
    tags: [ranged-weapon, simple, sling, bludgeoning]
    damage: 1d4
    normal_range: 6
    range: 24
    price: 1
    shelf: Weapons

  battleaxe:
    name: Battleaxe
    icon: axe-battle
    tags: [melee-weapon, martial, battleaxe, slashing]
    damage: 1d8
    two_handed_damage: 1d10
    price: 10
    shelf: Weapons

  flail:
    name: Flail
    icon: mace
    tags: [melee-weapon, martial, flail, bludgeoning]
    damage: 1d8
    price: 10
    shelf: Weapons

  glaive:
    name: Glaive
    icon: spear
    tags: [melee-weapon, martial, glaive, slashing, heavy, two-handed]
    damage: 1d10
    melee_reach: 2
    price: 20
    shelf: Weapons

  greataxe:
    name: Greataxe
    icon: axe-battle
    tags: [melee-weapon, martial, greataxe, slashing, heavy, two-handed]
    damage: 1d12
    price: 30
    shelf: Weapons

  greatsword:
    name: Greatsword
    icon: sword
    tags: [melee-weapon, martial, greatsword, slashing, heavy, two-handed, sword]
    damage: 2d6
    price: 50
    shelf: Weapons

  halberd:
    name: Halberd
    icon: spear
    tags: [melee-weapon, martial, halberd, slashing, heavy, two-handed]
    damage: 1d10
    melee_reach: 2
    price: 20
    shelf: Weapons

  lance:
    name: Lance
    icon: spear
    tags: [melee-weapon, martial, lance, piercing, two-handed]
    damage: 1d12
    melee_reach: 2
    price: 10
    shelf: Weapons

  longsword:
    name: Longsword
    icon: sword
    tags: [melee-weapon, martial, longsword, slashing, sword]
    damage: 1d8
    two_handed_damage: 1d10
    price: 15
    shelf: Weapons

  maul:
    name: Maul
    icon: hammer
    tags: [melee-weapon, martial, maul, bludgeoning, heavy, two-handed]
    damage: 2d6
    price: 10
    shelf: Weapons

  morningstar:
    name: Morningstar
    icon: mace
    tags: [melee-weapon, martial, morningstar, piercing]
    damage: 1d8
    price: 15
    shelf: Weapons

  pike:
    name: Pike
    icon: spear
    tags: [melee-weapon, martial, pike, piercing, heavy, two-handed]
    damage: 1d10
    melee_reach: 2
    price: 5
    shelf: Weapons

  rapier:
    name: Rapier
    icon: sword
    tags: [melee-weapon, martial, rapier, piercing, finesse, sword]
    damage: 1d8
    price: 25
    shelf: Weapons

  scimitar:
    name: Scimitar
    icon: sword
    tags: [melee-weapon, martial, scimitar, slashing, finesse, light, sword]
    damage: 1d6
    price: 25
    shelf: Weapons

  shortsword:
    name: Shortsword
    icon: sword
    tags: [melee-weapon, martial, shortsword, piercing, finesse, light, sword]
    damage: 1d6
    price: 10
    shelf: Weapons

  trident:
    name: Trident
    icon: spear
    tags: [melee-weapon, ranged-weapon, martial, trident, piercing]
    damage: 1d6
    two_handed_damage: 1d8
    normal_range: 4
    range: 12
    price: 5
    shelf: Weapons

  war-pick:
    name: War pick
    icon: pickaxe
    tags: [melee-weapon, martial, war-pick, piercing]
    damage: 1d8
    price: 5
    shelf: Weapons

  warhammer:
    name: Warhammer
    icon: hammer
    tags: [melee-weapon, martial, warhammer, bludgeoning]
    damage: 1d8
    two_handed_damage: 1d10
    price: 15
    shelf: Weapons

  whip:
    name: Whip
    icon: hook
    tags: [melee-weapon, martial, whip, slashing, finesse]
    damage: 1d4
    melee_reach: 2
    price: 2
    shelf: Weapons

  blowgun:
    name: Blowgun
    icon: arrow-projectile
    tags: [ranged-weapon, martial, blowgun, piercing, loading]
    damage: 1
    normal_range: 5
    range: 20
    price: 10
    shelf: Weapons

  crossbow-hand:
    name: Hand crossbow
    icon: bow-arrow
    tags: [ranged-weapon, martial, crossbow-hand, piercing, light, loading]
    damage: 1d6
    normal_range: 6
    range: 24
    price: 75
    shelf: Weapons

  crossbow-heavy:
    name: Heavy crossbow
    icon: bow-arrow
    tags: [ranged-weapon, martial, crossbow-heavy, piercing, heavy, loading, two-handed]
    damage: 1d10
    normal_range: 20
    range: 80
    price: 50
    shelf: Weapons

  longbow:
    name: Longbow
    icon: bow-arrow
    tags: [ranged-weapon, martial, longbow, piercing, heavy, two-handed]
    damage: 1d8
    normal_range: 30
    range: 120
    price: 50
    shelf: Weapons

  net:
    name: Net
    icon: spider-web
    tags: [ranged-weapon, martial, net, harmless, loading]
    damage: 0
    normal_range: 1
    range: 3
    on_hit: { condition: restrained, escape: 10, largest: large }
    price: 1
    shelf: Weapons

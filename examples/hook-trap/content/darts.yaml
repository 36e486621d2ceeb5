traps:
  dart-plate:
    name: Dart plate
    tags: [pressure-plate]
    find: 12
    disarm: 12
    run:
      - damage: { amount: d4, tags: [piercing] }

items:
  silver-darts: { name: Silver darts, icon: arrow-projectile, tags: [ranged-weapon, piercing], damage: d4+1, range: 4 }

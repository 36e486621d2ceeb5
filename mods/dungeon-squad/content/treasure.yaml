tables:
  pocket-money:
    name: Odds and ends
    rows:
      - { weight: 3, run: [give: { item: { is: core:coins, name: Sock full of coins, gold: 40 } }] }
      - { weight: 2, run: [give: healing-salve] }
      - { weight: 2, run: [give: healing-potion] }
      - { run: [give: dazzle-potion] }
      - { run: [give: magic-shield-potion] }
      - { run: [give: { item: { is: shield, name: Saucepan lid, die: d4 } }] }

  grave-goods:
    name: Grave goods
    rows:
      - { weight: 3, run: [give: { item: { is: core:coins, name: Very old coins, gold: 60 } }] }
      - { weight: 2, run: [give: holy-water] }
      - { weight: 2, run: [give: healing-potion] }
      - { run: [give: lightning-potion] }
      - { run: [give: healing-scroll] }
      - { if: [not: [carries: silver-dagger]], run: [give: silver-dagger] }

  hoard:
    name: Proper treasure
    rows:
      - { weight: 3, run: [give: { item: { is: core:coins, name: Heap of gold, gold: 200 } }] }
      - { weight: 2, run: [give: magic-sword] }
      - { if: [not: [carries: magic-wand]], run: [give: magic-wand] }
      - { if: [not: [carries: elven-boots]], run: [give: elven-boots] }
      - { run: [give: fireball-potion] }
      - { run: [give: { item: { is: armor, name: Dwarf-made armor, die: d8 } }] }
      - { run: [give: { item: { is: axe, name: Giant's hatchet, die: d12 } }] }

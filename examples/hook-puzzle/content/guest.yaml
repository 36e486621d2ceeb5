monsters:
  ash-guest: { name: Ash Guest, icon: ghost, tags: [summoned], hp: 12, ac: 13, attack: 3, damage: d6 }

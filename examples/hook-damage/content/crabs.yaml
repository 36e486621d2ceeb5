monsters:
  cave-crab: { name: Cave Crab, icon: bug, tags: [shelled], hp: 10, ac: 12, attack: 2, damage: d4 }
  rune-crab: { extends: cave-crab, name: Rune Crab, color: "#6a8fd0", ward: 5 }

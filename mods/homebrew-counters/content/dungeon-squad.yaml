# All that this pack knows of Dungeon Squad. Without that pack, these are skipped.
patches:
  dungeon-squad:bruna: { profession: fighter }
  dungeon-squad:fennick: { profession: thief, lockpicks: 1 }
  dungeon-squad:odile: { profession: wizard }
  dungeon-squad:tobble: { profession: warrior-mage }

  dungeon-squad:rusty-blade: { tags: [sword] }
  dungeon-squad:lock-picks: { tags: [lockpick] }

  dungeon-squad:goblin-chief: { tags: [character-monster] }
  dungeon-squad:wererat: { tags: [character-monster] }
  dungeon-squad:bone-knight: { tags: [character-monster] }
  dungeon-squad:young-dragon: { tags: [character-monster] }

  dungeon-squad:fireball: { tags: [noisy] }

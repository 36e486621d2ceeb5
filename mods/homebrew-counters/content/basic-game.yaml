# All that this pack knows of the Basic Game. Without that pack, these are skipped.
patches:
  basic-game:cam: { profession: thief, lockpicks: 1 }
  basic-game:lanin: { profession: wizard }
  basic-game:regdar: { profession: fighter }
  basic-game:dothal: { profession: warrior-mage }

  basic-game:short-sword: { tags: [sword] }
  basic-game:longsword: { tags: [sword] }
  basic-game:scimitar: { tags: [sword] }
  basic-game:greatsword: { tags: [sword] }
  basic-game:rapier: { tags: [sword] }

  basic-game:young-harpy: { tags: [character-monster] }
  basic-game:young-minotaur: { tags: [character-monster] }
  basic-game:blue-dragon: { tags: [character-monster] }

  basic-game:wailing-seal: { tags: [noisy] }

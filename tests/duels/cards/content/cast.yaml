cards:
  strike: { name: Strike, icon: sword, order: 1, damage: 2 }
  heavy-blow: { name: Heavy blow, icon: hammer, order: 2, damage: 4 }
  focus: { name: Focus, icon: meditation, order: 3 }
  dart: { name: Dart, icon: arrow-projectile, order: 4, damage: 1, range: 3 }
  dash: { name: Dash, icon: run, order: 5, squares: 3 }

heroes:
  duellist:
    name: Duellist
    hp: 17
    speed: 0
    initiative: 2
    hand_size: 3
    deck: [strike, strike, strike, strike, strike, heavy-blow, heavy-blow, focus, focus, focus]
  ranger:
    extends: duellist
    name: Ranger
    hp: 12
    deck: [strike, strike, strike, heavy-blow, heavy-blow, focus, dart, dash, dash, dash]

monsters:
  ghoul:
    name: Ghoul
    hp: 24
    speed: 0
    initiative: 1
    hand_size: 1
    deck: [strike, strike, strike, strike, heavy-blow, heavy-blow, heavy-blow, heavy-blow]
  hound:
    extends: ghoul
    name: Hound
    icon: dog
    hp: 14
    hand_size: 3
    deck: [strike, strike, strike, heavy-blow, heavy-blow, dash, dash, dash]

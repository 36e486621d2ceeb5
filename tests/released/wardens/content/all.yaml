dice:
  omen:
    faces: [{ symbols: flame, times: 2 }, {}]

cards:
  scorch: { name: Scorch, aim: foe, run: [damage: 3 omen.flame] }
  brace: { name: Brace, takes: nothing, after: gone, run: [heal: d4!] }

decks:
  wards:
    personal: true
    hand: 2
    cards: [{ card: scorch, copies: 4 }, { card: brace, copies: 2 }]

monsters:
  warden:
    extends: basic-game:goblin-warrior
    name: Warden
    hp: 14
    darkvision: 6
    win_when_it_falls: true

patches:
  basic-game:cam: { draws_from: [wards] }

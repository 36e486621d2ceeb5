# Each hero draws from a deck of its own, and makes its hand up to three as its turn begins.

heroes:
  orsa:
    name: Orsa
    description: She calls the north wind, and things get out of her way.
    art: art/orsa.svg
    color: "#7fb6e0"
    hp: 20
    speed: 4
    initiative: 4
    force: 1
    guard: 4
    footing: 2
    damage: 1
    draws_from: [north]
  tavi:
    name: Tavi
    description: He calls the east wind, and is seldom where he was.
    art: art/tavi.svg
    color: "#7fd6a8"
    hp: 16
    speed: 5
    initiative: 6
    force: 2
    guard: 4
    footing: 1
    damage: 1
    draws_from: [east]
  ilune:
    name: Ilune
    description: She calls the south wind, which brings both thaw and thunder.
    art: art/ilune.svg
    color: "#f0b35a"
    hp: 16
    speed: 4
    initiative: 2
    force: 1
    guard: 3
    damage: 1
    draws_from: [south]

decks:
  north:
    name: North wind
    personal: true
    hand: 3
    cards:
      - { card: hail-fist, copies: 3 }
      - { card: headwind, copies: 3 }
      - { card: whiteout, copies: 2 }
      - mountain-stance
  east:
    name: East wind
    personal: true
    hand: 3
    cards:
      - { card: sleet-dart, copies: 3 }
      - { card: crosswind, copies: 2 }
      - { card: slipstream, copies: 2 }
      - hawk-stance
      - read-the-sky
  south:
    name: South wind
    personal: true
    hand: 3
    cards:
      - { card: hot-breath, copies: 3 }
      - { card: indraught, copies: 2 }
      - { card: thunderhead, copies: 2 }
      - { card: thaw, copies: 2 }

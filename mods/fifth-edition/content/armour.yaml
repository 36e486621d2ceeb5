# Of several suits a hero wears the one of the highest `grade`.
items:
  padded-armor:
    name: Padded armour
    icon: human
    tags: [light-armour]
    slot: armour
    grade: 11
    armour: 11
    gives: [clanking]
    price: 5
    shelf: Armour

  leather-armor:
    name: Leather armour
    icon: human
    tags: [light-armour]
    slot: armour
    grade: 11
    armour: 11
    price: 10
    shelf: Armour

  studded-leather-armor:
    name: Studded leather armour
    icon: human
    tags: [light-armour]
    slot: armour
    grade: 12
    armour: 12
    price: 45
    shelf: Armour

  hide-armor:
    name: Hide armour
    icon: human
    tags: [medium-armour]
    slot: armour
    grade: 12
    armour: 12
    most_dex: 2
    price: 10
    shelf: Armour

  chain-shirt:
    name: Chain shirt
    icon: human
    tags: [medium-armour]
    slot: armour
    grade: 13
    armour: 13
    most_dex: 2
    gives: [metal-armour]
    price: 50
    shelf: Armour

  scale-mail:
    name: Scale mail
    icon: human
    tags: [medium-armour]
    slot: armour
    grade: 14
    armour: 14
    most_dex: 2
    gives: [metal-armour, clanking]
    price: 50
    shelf: Armour

  breastplate:
    name: Breastplate
    icon: human
    tags: [medium-armour]
    slot: armour
    grade: 14
    armour: 14
    most_dex: 2
    gives: [metal-armour]
    price: 400
    shelf: Armour

  half-plate-armor:
    name: Half plate armour
    icon: human
    tags: [medium-armour]
    slot: armour
    grade: 15
    armour: 15
    most_dex: 2
    gives: [metal-armour, clanking]
    price: 750
    shelf: Armour

  ring-mail:
    name: Ring mail
    icon: human
    tags: [heavy-armour]
    slot: armour
    grade: 14
    armour: 14
    most_dex: 0
    gives: [metal-armour, clanking]
    price: 30
    shelf: Armour

  chain-mail:
    name: Chain mail
    icon: human
    tags: [heavy-armour]
    slot: armour
    grade: 16
    armour: 16
    most_dex: 0
    gives: [metal-armour, clanking]
    price: 75
    shelf: Armour

  splint-armor:
    name: Splint armour
    icon: human
    tags: [heavy-armour]
    slot: armour
    grade: 17
    armour: 17
    most_dex: 0
    gives: [metal-armour, clanking]
    price: 200
    shelf: Armour

  plate-armor:
    name: Plate armour
    icon: human
    tags: [heavy-armour]
    slot: armour
    grade: 18
    armour: 18
    most_dex: 0
    gives: [metal-armour, clanking]
    price: 1500
    shelf: Armour

  shield:
    name: Shield
    icon: shield
    slot: shield
    armour: 2
    price: 10
    shelf: Armour

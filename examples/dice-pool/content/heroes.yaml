heroes:
  brenna:
    name: Brenna
    description: A smith, with her biggest hammer.
    art: art/heroes/brenna.svg
    icon: hammer
    color: "#c0563b"
    hp: 14
    guard: 2
    damage: d6+1
    talents: [attack, force]

  wick:
    name: Wick
    description: A poacher, who has never met a lock that he respected.
    art: art/heroes/wick.svg
    icon: bow-arrow
    color: "#4f9153"
    hp: 10
    guard: 2
    tags: [scout]
    weapons: [sling]
    talents: [attack, search, listen, pick-lock, disarm, dodge]

  oriel:
    name: Oriel
    description: A hedge witch.
    art: art/heroes/oriel.svg
    icon: wizard-hat
    color: "#6a62c4"
    hp: 9
    damage: d4
    spells: [{ spell: ember, uses: 3 }, { spell: mend, uses: 2 }]

spells:
  ember:
    name: Ember
    icon: fire
    aim: foe
    purpose: harm
    run:
      - damage: { amount: 2d4, tags: [fire, magic], save: { skill: dodge, difficulty: normal, half: true } }

  mend:
    name: Mend
    icon: bandage
    aim: ally
    touch: true
    purpose: heal
    run:
      - heal: d6+2

items:
  sling: { name: Sling, icon: target, tags: [ranged-weapon], damage: d6, range: 8 }

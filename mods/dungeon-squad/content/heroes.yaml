# Each has a d12, a d8 and a d4 for Warrior, Explorer and Wizard, and a d10 and a d6 for stuff.
heroes:
  # The blank sheet that `make-squad` fills in.
  recruit:
    name: Recruit
    description: Keen as mustard, and has brought sandwiches.
    hp: 15
    warrior: d12
    explorer: d8
    wizard: d4
    gold: 30
    inventory: [bandage]
    names: [Wren, Jory, Maple, Dash, Nettle, Quill, Barley, Juniper, Flint, Posy, Sorrel, Ziggy, Clover, Rook, Tansy, Bodkin]

  bruna:
    name: Bruna
    description: A dwarf who thinks that most doors are just slow to take a hint.
    art: art/heroes/bruna.svg
    icon: axe-battle
    color: "#c8743a"
    tags: [dwarf]
    hp: 15
    warrior: d12
    explorer: d8
    wizard: d4
    gold: 30
    inventory: [{ is: axe, die: d10 }, { is: armor, die: d6 }, bandage]

  fennick:
    name: Fennick
    description: Quick, quiet, and knows one spell, which his grandmother made him learn.
    art: art/heroes/fennick.svg
    icon: bow-arrow
    color: "#5fa35a"
    tags: [elf, scout]
    hp: 15
    warrior: d8
    explorer: d12
    wizard: d4
    gold: 30
    inventory: [{ is: bow, die: d10 }, { is: healing-spell, die: d6 }, bandage]

  odile:
    name: Odile
    description: Top of her class at wizard school, until the class caught fire.
    art: art/heroes/odile.svg
    icon: wizard-hat
    color: "#8f6fd0"
    tags: [human]
    hp: 15
    warrior: d4
    explorer: d8
    wizard: d12
    gold: 30
    inventory: [{ is: lightning-spell, die: d10 }, { is: fireball-spell, die: d6 }, bandage]

  tobble:
    name: Tobble
    description: Trips over everything, and usually lands on a coin.
    art: art/heroes/tobble.svg
    icon: clover
    color: "#d0b04a"
    tags: [human]
    hp: 15
    warrior: d12
    explorer: d4
    wizard: d8
    gold: 30
    inventory: [{ is: sword, die: d6 }, { is: luck-spell, die: d10 }, bandage]

# Plain gear has no die, so there is no limit to it. A trigger can ask for any of it with `carries`.
items:
  bandage:
    name: Bandage
    description: Heals d4, once.
    icon: bandage
    tags: [healing]
    use: [heal: d4]
    price: 5
    shelf: Healing
    recommended: true

  healing-salve:
    name: Healing salve
    description: Heals d6, once. Smells of feet.
    icon: leaf
    tags: [healing]
    use: [heal: d6]
    price: 10
    shelf: Healing

  healing-potion:
    name: Healing potion
    description: Heals d12, once.
    icon: bottle-tonic-plus
    tags: [healing]
    use: [heal: d12]
    price: 20
    shelf: Healing
    recommended: true

  scroll-of-mending:
    name: Healing scroll
    description: Heals d20, once. Anyone can read it.
    icon: script-text
    tags: [healing]
    use: [heal: d20]
    price: 50
    shelf: Healing

  candle:
    name: Candle
    description: Lights 2 squares, if anyone has a tinder box.
    icon: candle
    glow: 2
    lit_with: [tinder]
    price: 1
    shelf: Light

  torch:
    name: Torch
    description: Lights 4 squares, if anyone has a tinder box. Deals d4 as a weapon.
    icon: torch
    tags: [melee-weapon]
    damage: d4
    glow: 4
    lit_with: [tinder]
    price: 1
    shelf: Light
    recommended: true

  lantern:
    name: Lantern
    description: Lights 8 squares, if the party has oil and a tinder box.
    icon: lamp
    glow: 8
    lit_with: [tinder, oil]
    price: 10
    shelf: Light

  tinder-box:
    name: Tinder box
    description: One lights every candle, torch and lantern in the party.
    icon: fire
    tags: [tinder]
    price: 5
    shelf: Light
    recommended: [not: [carries: tinder-box]]

  oil: { name: Flask of oil, description: A lantern needs it., icon: bottle-wine, tags: [oil], price: 5, shelf: Light }

  ten-foot-pole:
    name: Ten-foot pole
    description: One die size bigger to disarm a trap. After that it is a three-foot pole, and no use.
    icon: spear
    ranks: { disarm: 1 }
    flimsy: true
    stacks: true
    price: 5
    shelf: Explorer's tools

  rope:
    name: Rope
    description: One die size bigger to climb.
    icon: hook
    ranks: { climb: 1 }
    price: 10
    shelf: Explorer's tools

  hiding-cloak:
    name: Cloak for hiding
    description: One die size bigger to hide.
    icon: ninja
    ranks: { hide: 1 }
    price: 20
    shelf: Explorer's tools

  climbing-gloves:
    name: Gloves for climbing
    description: One die size bigger to climb.
    icon: hand-back-right
    ranks: { climb: 1 }
    price: 20
    shelf: Explorer's tools

  elven-boots:
    name: Elven boots
    description: One die size bigger to sneak.
    icon: shoe-print
    ranks: { sneak: 1 }
    price: 20
    shelf: Explorer's tools

  lock-picks:
    name: Lock-pick set
    description: One die size bigger to pick a lock.
    icon: key-variant
    ranks: { pick-lock: 1 }
    price: 50
    shelf: Explorer's tools

  local-map:
    name: Local map
    description: Use it to see the rooms of one dungeon. It does not say who is home.
    icon: map
    use: [map-the-walls]
    price: 10
    shelf: Explorer's tools

  bear-trap:
    name: Bear trap
    description: Set it next to you. A monster that treads on it takes d6 and loses a turn.
    icon: tooth
    use: [set-snare: set-bear-trap]
    price: 50
    shelf: Explorer's tools

  holy-water:
    name: Flask of holy water
    description: Deals d12 to one undead creature within four squares. It never misses.
    icon: water
    tags: [holy-water]
    use: [douse-undead: d12]
    price: 20
    shelf: Curiosities

  laboratory:
    name: Wizard's portable laboratory
    description: Invent one new spell each adventure.
    icon: flask
    tags: [laboratory]
    reusable: true
    use: [invent-spell]
    price: 100
    shelf: Curiosities

  adventurers-kit:
    name: Adventurer's kit
    description: A backpack, a tinder box, a bedroll, a waterskin and a loot sack, for 3 gold less.
    icon: compass
    bought: [do: unpack-kit]
    found: [remove: self, do: unpack-kit]
    price: 10
    shelf: Camping

  bedroll: { name: Bedroll, description: Softer than a dungeon floor., icon: bed, price: 1, shelf: Camping }
  waterskin: { name: Waterskin, description: Never drink from the moat., icon: water, price: 1, shelf: Camping }
  loot-sack: { name: Loot sack, description: It pays to be hopeful., icon: sack, price: 1, shelf: Camping }
  backpack: { name: Backpack, icon: bag-personal, description: Eleven pockets., price: 5, shelf: Camping }
  food: { name: Food for a week, description: Or one ogre's snack., icon: food-drumstick, price: 5, shelf: Camping }
  shovel: { name: Shovel, description: For when X marks the spot., icon: shovel, price: 5, shelf: Camping }
  hammer-and-spikes: { name: Hammer and spikes, description: Things stay put., icon: hammer, price: 10, shelf: Camping }
  tent: { name: Four-person tent, description: Four very friendly persons., icon: campfire, price: 20, shelf: Camping }

  whistle: { name: Whistle, description: Very loud., icon: bell, price: 1, shelf: Curiosities }
  writing-set: { name: "Parchment, ink and quill", description: Write home., icon: feather, price: 10, shelf: Curiosities }
  instrument: { name: Musical instrument, description: Lessons not included., icon: music, price: 10, shelf: Curiosities }
  fancy-clothes: { name: Fancy clothes, description: Fit to meet a king., icon: crown, price: 20, shelf: Curiosities }
  spyglass: { name: Spyglass, description: Brings trouble closer., icon: magnify, price: 50, shelf: Curiosities }
  holy-symbol: { name: Holy symbol, description: Ghosts mind their manners., icon: cross, price: 50, shelf: Curiosities }
  mirror: { name: Mirror, description: For corners and for hair., icon: mirror, price: 50, shelf: Curiosities }

  pet-cat: { name: Pet cat, description: Comes along when it suits her., icon: cat, tags: [pet], price: 20, shelf: Animals }
  pet-weasel: { extends: pet-cat, name: Pet weasel, description: Lives up your sleeve., icon: rodent }
  pet-owl: { extends: pet-cat, name: Pet owl, description: Looks as if he has read everything., icon: owl }
  pet-hawk: { extends: pet-cat, name: Pet hawk, description: Always looks cross., icon: bird }
  mule: { name: Mule, description: Waits outside. Insists on it., icon: horse, price: 20, shelf: Animals }
  riding-horse: { name: Riding horse, description: Gets you there in style., icon: horse, price: 50, shelf: Animals }

routines:
  unpack-kit:
    run: [give: backpack, give: tinder-box, give: bedroll, give: waterskin, give: loot-sack]

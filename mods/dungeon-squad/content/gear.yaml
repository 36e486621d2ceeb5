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
    shelf: Lights

  torch:
    name: Torch
    description: Lights 4 squares, if anyone has a tinder box. Deals d4 as a weapon.
    icon: torch
    tags: [melee-weapon]
    damage: d4
    glow: 4
    lit_with: [tinder]
    price: 1
    shelf: Lights
    recommended: true

  lantern:
    name: Lantern
    description: Lights 8 squares, if the party has oil and a tinder box.
    icon: lamp
    glow: 8
    lit_with: [tinder, oil]
    price: 10
    shelf: Lights

  tinder-box:
    name: Tinder box
    description: One lights every candle, torch and lantern in the party.
    icon: fire
    tags: [tinder]
    price: 5
    shelf: Lights
    recommended: [not: [carries: tinder-box]]

  oil: { name: Flask of oil, description: A lantern needs it., icon: bottle-wine, tags: [oil], price: 5, shelf: Lights }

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
    usable: [{ if: [undead-in-reach], else: No undead within four squares }]
    use: [douse-undead: d12]
    price: 20
    shelf: Curiosities

  laboratory:
    name: Wizard's portable laboratory
    description: Invent one new spell each adventure.
    icon: flask
    tags: [laboratory]
    reusable: true
    usable:
      - { if: [not: [fighting]], else: Not in the middle of a battle }
      - { if: [not: [is: { tag: out-of-ideas }]], else: One new spell an adventure }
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

  bedroll:
    name: Bedroll
    description: A nap between battles heals 1, once an adventure.
    icon: bed
    tags: [healing]
    reusable: true
    once_an_adventure: true
    usable: [{ if: [not: [fighting]], else: Not in the middle of a battle }]
    use: [heal: 1]
    price: 1
    shelf: Camping

  food:
    name: Food for a week
    description: Heals d6 between battles, once. Adventuring is hungry work.
    icon: food-drumstick
    tags: [healing]
    usable: [{ if: [not: [fighting]], else: Not in the middle of a battle }]
    use: [heal: d6]
    price: 5
    shelf: Camping

  tent:
    name: Four-person tent
    description: Between battles, heals everyone d4, once an adventure. Four very friendly persons.
    icon: campfire
    reusable: true
    once_an_adventure: true
    usable:
      - { if: [not: [fighting]], else: Not in the middle of a battle }
      - { if: [anyone-hurt], else: Nobody is hurt }
    use: [heal: { amount: d4, who: party }]
    price: 20
    shelf: Camping

  waterskin:
    name: Waterskin
    description: Takes 1 off every wound from fire.
    icon: water
    wards: { fire: 1 }
    price: 1
    shelf: Camping

  loot-sack:
    name: Loot sack
    description: Brings home odds and ends worth 2 gold from each adventure.
    icon: sack
    earns: 2
    price: 1
    shelf: Camping

  backpack:
    name: Backpack
    description: Its eleven pockets bring home 5 gold from each adventure.
    icon: bag-personal
    earns: 5
    price: 5
    shelf: Camping

  shovel:
    name: Shovel
    description: One die size bigger to search.
    icon: shovel
    ranks: { search: 1 }
    price: 5
    shelf: Camping

  hammer-and-spikes:
    name: Hammer and spikes
    description: One die size bigger to force a lock.
    icon: hammer
    ranks: { force: 1 }
    price: 10
    shelf: Camping

  whistle:
    name: Whistle
    description: Wild animals within two squares lose a turn, once an adventure. Very loud.
    icon: bell
    reusable: true
    once_an_adventure: true
    usable: [{ if: [standing: { tag: animal, side: monsters, near: 2 }], else: No wild animal within two squares }]
    use: [apply: { effect: core:stunned, turns: 1, who: { tag: animal, side: monsters, near: 2 } }]
    price: 1
    shelf: Curiosities

  writing-set:
    name: Parchment, ink and quill
    description: The village paper pays 8 gold for the story of each adventure.
    icon: feather
    earns: 8
    price: 10
    shelf: Curiosities

  instrument:
    name: Musical instrument
    description: The party attacks one die size bigger this round and the next, once an adventure.
    icon: music
    reusable: true
    once_an_adventure: true
    usable: [{ if: [fighting], else: Save it for a battle }]
    use: [apply: { effect: roused, rounds: 2, who: party }]
    price: 10
    shelf: Curiosities

  fancy-clothes:
    name: Fancy clothes
    description: Someone so grand is paid 12 gold more for each adventure.
    icon: crown
    earns: 12
    price: 20
    shelf: Curiosities

  spyglass:
    name: Spyglass
    description: One die size bigger to shoot.
    icon: magnify
    ranks: { ranged: 1 }
    price: 50
    shelf: Curiosities

  holy-symbol:
    name: Holy symbol
    description: Takes 2 off every wound from the undead.
    icon: cross
    wards: { undead: 2 }
    price: 50
    shelf: Curiosities

  mirror:
    name: Mirror
    description: One die size bigger to disarm a trap, since you can see behind it.
    icon: mirror
    ranks: { disarm: 1 }
    price: 50
    shelf: Curiosities

  pet-cat:
    name: Pet cat
    description: Takes 1 off every wound from an animal, when it suits her. It always does.
    art: art/pets/pet-cat.svg
    icon: cat
    tags: [pet]
    wards: { animal: 1 }
    price: 20
    shelf: Animals

  pet-weasel:
    name: Pet weasel
    description: One die size bigger to search. Lives up your sleeve.
    art: art/pets/pet-weasel.svg
    icon: rodent
    tags: [pet]
    ranks: { search: 1 }
    price: 20
    shelf: Animals

  pet-owl:
    name: Pet owl
    description: One die size bigger to listen. Looks as if he has read everything.
    art: art/pets/pet-owl.svg
    icon: owl
    tags: [pet]
    ranks: { listen: 1 }
    price: 20
    shelf: Animals

  pet-hawk:
    name: Pet hawk
    description: One die size bigger to dodge, since she screeches a warning.
    art: art/pets/pet-hawk.svg
    icon: bird
    tags: [pet]
    ranks: { dodge: 1 }
    price: 20
    shelf: Animals

  mule:
    name: Mule
    description: Waits outside, and hauls home 15 gold of scrap from each adventure.
    icon: horse
    earns: 15
    price: 20
    shelf: Animals

  riding-horse:
    name: Riding horse
    description: Gets you there so fresh that you move one square farther.
    icon: horse
    modifiers: { speed: 1 }
    price: 50
    shelf: Animals

effects:
  roused: { name: Roused, description: One die size bigger to attack., icon: music, ranks: { attack: 1 } }

routines:
  unpack-kit:
    run: [give: backpack, give: tinder-box, give: bedroll, give: waterskin, give: loot-sack]

# The tag `formula` lets a laboratory make a spell.
spells:
  dazzle:
    name: Dazzle
    description: Foes lose a turn. Each costs 1 point of your roll if small, 2 if man-sized, 4 if big. Once a battle.
    icon: flare
    tags: [formula]
    limit: battle
    purpose: hinder
    run: [spell-dazzles]

  fireball:
    name: Fireball
    description: Three times your roll to one foe, and the plain roll to all next to it, friends too. Once an adventure.
    icon: fire
    tags: [formula]
    limit: adventure
    purpose: harm
    run:
      - spell-damage: { times: 3, splash: true, tags: [fire] }

  healing:
    name: Healing
    description: One friend gets back your roll in hit points. Once a battle, and once between battles.
    icon: heart
    tags: [formula]
    aim: ally
    limit: battle
    purpose: heal
    run: [spell-heals]

  lightning:
    name: Lightning
    description: Your roll in damage, shared among foes however you like. Every turn.
    icon: lightning-bolt
    tags: [formula]
    purpose: harm
    run:
      - spell-forks: [lightning]

  # It is cast as a reaction, so rules/luck.lua does its work.
  luck:
    name: Luck
    description: Just before someone rolls, add your die for a friend or take it from a foe. It costs your next action.
    icon: clover
    tags: [formula, luck]
    aim: self
    run: []

  magic-shield:
    name: Magic Shield
    description: A bubble round one friend soaks up your roll in damage, and then pops. Once a battle.
    icon: shield-sun
    tags: [formula]
    aim: ally
    limit: battle
    purpose: boost
    run: [spell-shields]

  # These two come only out of a laboratory.
  hailstorm:
    name: Hailstorm
    description: Your roll in damage to every foe that you can see. Once an adventure.
    icon: snowflake
    tags: [formula]
    aim: foes
    limit: adventure
    purpose: harm
    run:
      - spell-damage: { tags: [cold] }

  hot-soup:
    name: Hot Soup
    description: Everyone on your side gets back a roll of its die in hit points. Once an adventure.
    icon: pot-steam
    tags: [formula]
    aim: allies
    limit: adventure
    purpose: heal
    run: [spell-heals]

effects:
  dazzled:
    name: Dazzled
    icon: flare
    tags: [spell]
    gives: [loses-turn]

  shielded:
    name: Magic Shield
    icon: shield-sun
    tags: [spell]
    gives: [magic-shielded]

  out-of-ideas:
    name: Out of ideas
    description: One new spell an adventure is plenty.
    icon: flask
    gives: [out-of-ideas]

items:
  # A spell in somebody's head.
  known-spell: { name: Spell, icon: auto-fix, tags: [known-spell], reusable: true, die: d6 }

  dazzle-spell:
    extends: known-spell
    name: Dazzle
    description: Makes foes lose a turn. Once a battle.
    icon: flare
    tags: [starting-stuff]
    spell: dazzle

  fireball-spell:
    extends: known-spell
    name: Fireball
    description: Triple damage and a big splash. Once an adventure.
    icon: fire
    tags: [starting-stuff]
    spell: fireball

  healing-spell:
    extends: known-spell
    name: Healing
    description: Mends one friend. Once a battle.
    icon: heart
    tags: [starting-stuff]
    spell: healing

  lightning-spell:
    extends: known-spell
    name: Lightning
    description: Damage to share among foes. Every turn.
    icon: lightning-bolt
    tags: [starting-stuff]
    spell: lightning

  luck-spell:
    extends: known-spell
    name: Luck
    description: Helps a friend's roll or spoils a foe's.
    icon: clover
    tags: [starting-stuff]
    spell: luck

  magic-shield-spell:
    extends: known-spell
    name: Magic Shield
    description: Soaks up damage for one friend. Once a battle.
    icon: shield-sun
    tags: [starting-stuff]
    spell: magic-shield

  scroll:
    name: Spell scroll
    description: Cast it once at d12, or memorize it for good at d6.
    icon: script-text
    tags: [scroll]
    die: d12
    price: 50
    shelf: Scrolls

  dazzle-scroll: { extends: scroll, name: Scroll of Dazzle, spell: dazzle }
  fireball-scroll: { extends: scroll, name: Scroll of Fireball, spell: fireball }
  healing-scroll: { extends: scroll, name: Scroll of Healing, spell: healing }
  lightning-scroll: { extends: scroll, name: Scroll of Lightning, spell: lightning }
  luck-scroll: { extends: scroll, name: Scroll of Luck, spell: luck }
  magic-shield-scroll: { extends: scroll, name: Scroll of Magic Shield, spell: magic-shield }

  potion:
    name: Potion
    description: A spell in a bottle. Anyone can cast it, once, with no Wizard roll.
    icon: bottle-tonic
    tags: [potion]
    die: d8

  dazzle-potion: { extends: potion, name: Bottled Dazzle, spell: dazzle }
  fireball-potion: { extends: potion, name: Bottled Fireball, spell: fireball, die: d6 }
  lightning-potion: { extends: potion, name: Bottled Lightning, spell: lightning, die: d12 }
  magic-shield-potion: { extends: potion, name: Bottled Magic Shield, spell: magic-shield }

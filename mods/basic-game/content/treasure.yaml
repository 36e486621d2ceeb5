# To a monster, magic gear is loot: its stat block is whole without it.
items:
  healing-potion:
    name: Healing potion
    description: Heals d8+1. Tastes of pennies.
    icon: bottle-tonic-plus
    tags: [potion, healing]
    use:
      - heal: d8+1

  magic-boots:
    name: Magic boots
    description: "+2 squares of speed. They fidget when you stand still."
    icon: shoe-print
    tags: [treasure]
    slot: boots
    not_for: [monster]
    modifiers: { speed: 2 }

  magic-weapon:
    name: Magic weapon +1
    description: One of its bearer's weapons hits at +1, and counts as magic.
    icon: creation
    tags: [treasure]
    slot: weapon
    not_for: [monster]
    grade: 1
    enchants: 1
    gives: [magic-armed]
  magic-weapon-2:
    extends: magic-weapon
    name: Magic weapon +2
    description: One of its bearer's weapons hits at +2, and counts as magic.
    grade: 2
    enchants: 2

  magic-armor:
    name: Magic armor +1
    description: "+1 Armor Class. No wizard could cast in it."
    icon: shield-sun
    tags: [treasure]
    slot: armor
    grade: 1
    not_for: [wizard, monster]
    modifiers: { ac: 1 }
  magic-armor-2:
    extends: magic-armor
    name: Magic armor +2
    description: "+2 Armor Class. No wizard could cast in it."
    grade: 2
    modifiers: { ac: 2 }

  magic-ring:
    name: Magic ring
    description: "+2 Armor Class. Blows think better of it at the last moment."
    icon: ring
    tags: [treasure]
    slot: ring
    not_for: [monster]
    modifiers: { ac: 2 }

  magic-cloak:
    name: Magic cloak
    description: "+1 to every saving throw, and never gets wet."
    icon: weather-windy
    tags: [treasure]
    slot: cloak
    not_for: [monster]
    modifiers: { save_bonus: 1 }

  fine-tools:
    name: Fine tools +1
    description: "+1 to Open Lock and Disable Device."
    icon: tools
    tags: [treasure]
    slot: tools
    grade: 1
    only_for: [rogue]
    modifiers: { tool_bonus: 1 }
  fine-tools-2:
    extends: fine-tools
    name: Fine tools +2
    description: "+2 to Open Lock and Disable Device."
    grade: 2
    modifiers: { tool_bonus: 2 }

  acid-splash-scroll:
    name: Scroll of Acid Splash
    description: A shot that ignores armour, and deals d3. It works once.
    icon: script-text
    spell: acid-splash
  bane-scroll:
    name: Scroll of Bane
    description: Each foe in the area that fails Will 13 attacks at -1. It works once.
    icon: script-text
    spell: bane
  bless-scroll:
    name: Scroll of Bless
    description: The whole party attacks at +1. It works once.
    icon: script-text
    spell: bless
  burning-hands-scroll:
    name: Scroll of Burning Hands
    description: Deals 2d4 to all in a cone three squares long, friends too. Reflex 12 halves it. It works once.
    icon: script-text
    spell: burning-hands
  cause-fear-scroll:
    name: Scroll of Cause Fear
    description: A foe runs away for d4 rounds. Dragons are immune. It works once.
    icon: script-text
    spell: cause-fear
  cure-light-wounds-scroll:
    name: Scroll of Cure Light Wounds
    description: A touch heals d8+1. It works once.
    icon: script-text
    spell: cure-light-wounds
  daze-scroll:
    name: Scroll of Daze
    description: A foe that fails Will 12 loses a turn. Dragons are immune. It works once.
    icon: script-text
    spell: daze
  divine-favor-scroll:
    name: Scroll of Divine Favor
    description: The caster's attacks and damage get +1. It works once.
    icon: script-text
    spell: divine-favor
  flare-scroll:
    name: Scroll of Flare
    description: A foe that fails Fortitude 12 attacks at -1. It works once.
    icon: script-text
    spell: flare
  guidance-scroll:
    name: Scroll of Guidance
    description: A touch gives +1 to the next attack, save or skill check. It works once.
    icon: script-text
    spell: guidance
  light-scroll:
    name: Scroll of Light
    description: Something that the caster carries shines like a torch. It works once.
    icon: script-text
    spell: light
  mage-armor-scroll:
    name: Scroll of Mage Armor
    description: The caster's Armor Class rises by 4. It works once.
    icon: script-text
    spell: mage-armor
  magic-missile-scroll:
    name: Scroll of Magic Missile
    description: Deals d4+1 to a foe in sight, and never misses. It works once.
    icon: script-text
    spell: magic-missile
  resistance-scroll:
    name: Scroll of Resistance
    description: One hero's saving throws get +1. It works once.
    icon: script-text
    spell: resistance
  shield-of-faith-scroll:
    name: Scroll of Shield of Faith
    description: One hero's Armor Class rises by 2. It works once.
    icon: script-text
    spell: shield-of-faith
  shocking-grasp-scroll:
    name: Scroll of Shocking Grasp
    description: A touch deals d6. It works once.
    icon: script-text
    spell: shocking-grasp

  dragons-letter:
    name: Scorched letter
    description: Tusenmaug thanks a minotaur for his allegiance, and promises him half a town.
    icon: feather
    found:
      - say: >-
          The letter smells of thunderstorms. "To His Horned Majesty. How wise of you to say yes. Those who turn down
          a dragon are so seldom heard from again. Bring your axes, and we shall have the town between us by harvest."
          The signature takes up half the page: Tusenmaug.

  palehorns-map:
    name: Palehorn's map
    description: Drawn on hide. A fountain, some stairs, and a very careful picture of a dragon.
    icon: map
    found:
      - say: A map, on a hide that you decide not to ask about. One line leads past a fountain, to a room coloured blue.

  gold-key:
    extends: core:key
    name: Gold key
    description: As long as your forearm. It belongs to a pair of stone doors.

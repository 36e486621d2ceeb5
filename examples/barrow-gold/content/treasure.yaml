# With no `hand`, a card is played as it is drawn. An item goes to the drawer, and a monster appears.
decks:
  treasure:
    name: Treasure
    art: art/card-back.svg
    cards:
      - { card: grave-pennies, copies: 4 }
      - { card: amber-beads, copies: 3 }
      - { card: mead, copies: 2 }
      - leaf-blade
      - boar-helm
      - corpse-candle
      - cold-hand
      - lead-feet
      - { card: knocking, copies: 2 }
      - { card: shambler, copies: 2 }

cards:
  grave-pennies:
    name: Grave pennies
    description: Share 15 gold.
    art: art/grave-pennies.svg
    after: gone
    run: [reward: { gold: 15, shared: true }]

  amber-beads:
    name: Amber beads
    description: Share 30 gold.
    art: art/amber-beads.svg
    after: gone
    run: [reward: { gold: 30, shared: true }]

  knocking:
    name: A knocking below
    description: Doom rises.
    art: art/knocking.svg
    run: [do: doom]

  # A curse stays face up before its drawer, who has its effect until it is discarded.
  cold-hand:
    name: The cold hand
    description: A curse. Roll one slate die fewer.
    art: art/cold-hand.svg
    after: play
    effect: chilled

  lead-feet:
    name: Lead feet
    description: A curse. Move two squares fewer.
    art: art/lead-feet.svg
    after: play
    effect: leaden

effects:
  chilled: { name: The cold hand, icon: snowflake, modifiers: { slate: -1 } }
  leaden: { name: Lead feet, icon: anchor, modifiers: { speed: -2 } }

items:
  mead:
    name: Funeral mead
    description: Drink it to heal 4 wounds.
    art: art/mead.svg
    use: [heal: 4]

  leaf-blade:
    name: Leaf blade
    description: Strike with one more bronze die.
    art: art/leaf-blade.svg
    modifiers: { bronze: 1 }

  boar-helm:
    name: Boar helm
    description: Roll one more slate die.
    art: art/boar-helm.svg
    modifiers: { slate: 1 }

  corpse-candle:
    name: Corpse candle
    description: It lights two squares all round.
    art: art/corpse-candle.svg
    light: 2

  # It is in no deck: the queen wears it.
  torc:
    name: The queen's torc
    description: A pound of twisted gold, and what you came for.
    art: art/torc.svg

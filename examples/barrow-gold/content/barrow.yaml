counters:
  urn:
    name: Urn
    description: Search it to draw a treasure card.
    art: art/urn.svg
    blocks: movement
    tags: [searchable]
    search: easy
    loot:
      - branch:
          if: [is: { like: { tag: dowser }, who: actor }]
          then: [peek: { deck: treasure, count: 2, keep: 1 }, shuffle: treasure]
          else: [draw: treasure]

  kist:
    extends: core:chest
    name: Kist
    description: Open it to draw two treasure cards.
    loot: [draw: { deck: treasure, count: 2 }]

  brazier:
    name: Brazier
    description: It lights four squares all round.
    art: art/brazier.svg
    blocks: movement
    light: 4

  cold-brazier:
    name: Cold brazier
    description: Light it, and the fire lifts every curse and heals each robber 3 wounds.
    art: art/cold-brazier.svg
    blocks: movement
    tags: [usable]
    verb: Light
    examine:
      - discard: { deck: treasure, from: play, who: party }
      - heal: { amount: 3, who: party }
      - transform: { who: self, into: brazier }

traps:
  # It is in plain sight and never closes, so it is there to push things into.
  stake-pit:
    name: Stake pit
    description: Whoever steps or is pushed in takes 3 wounds.
    art: art/stake-pit.svg
    hidden: false
    rearms: true
    hazard: 20
    run: [damage: 3]

  falling-lintel:
    name: Falling lintel
    icon: alert
    find: normal
    disarm: normal
    run: [damage: { amount: 2, save: { skill: dodge, difficulty: normal } }, do: doom]

routines:
  doom:
    run:
      - count: doom
      - branch:
          if: [count: { name: doom, at_least: 10 }]
          then:
            - say: The hill settles, as a sleeper does. Where the way out was, there is grass.
            - finish: defeat
          else:
            - say: Earth trickles from the roof. Doom rises.

panels:
  barrow:
    name: The barrow
    parts:
      - { label: Doom, count: doom, max: 10, color: "#d9534f", help: At 10 the barrow closes on you. }

# The market, and the services that it sells. A bot takes the first ware that is recommended, so their order matters.
routines:
  market:
    run:
      - shop:
          text: Pimm's Emporium. If we haven't got it, it probably bit somebody.
          wares: [
            tavern-week, bandage, healing-salve, healing-potion, scroll-of-mending,
            tinder-box, torch, candle, lantern, oil,
            ammunition, silver-dagger, armor, sword, bow, shield,
            buy-guard-dog, buy-steed, pet-cat, pet-weasel, pet-owl, pet-hawk, mule, riding-horse,
            train-warrior, improve-stuff, train-wizard, train-explorer, hit-point, dear-hit-point,
            dazzle-scroll, fireball-scroll, healing-scroll, lightning-scroll, luck-scroll, magic-shield-scroll,
            ten-foot-pole, rope, local-map, hiding-cloak, climbing-gloves, elven-boots, lock-picks, bear-trap,
            adventurers-kit, bedroll, waterskin, loot-sack, backpack, food, shovel, hammer-and-spikes, tent,
            whistle, writing-set, instrument, fancy-clothes, holy-water, spyglass, holy-symbol, mirror, laboratory,
          ]

  town:
    run:
      - menu:
          text: Back in Nether Wallop, with your pockets jingling.
          done: Off to the next adventure
          options:
            - { label: Go shopping, help: "Gear, training, and a week in bed.", run: [do: market] }
            - { label: Swap things round, help: Any gear may go to anyone., run: [trade] }

items:
  tavern-week:
    name: A week at the tavern
    description: Heals every wound and ends every ailment, for your animals too.
    icon: bed
    bought: [rest-up]
    price: 20
    shelf: Healing
    recommended: [any: [sheet: { wounds: 3 }, is: { tag: ailing }]]

  train-warrior:
    name: Warrior training
    description: Your Warrior die grows one size, say from a d8 (8 sides) to a d10 (10 sides). Bigger is better.
    icon: arm-flex
    sold_if: [may-advance: warrior]
    bought: [advance-figure: warrior]
    price: 100
    shelf: Training
    recommended: [not: [sheet: { lacks: [bow, sword, axe] }]]

  train-explorer:
    name: Explorer training
    description: Your Explorer die grows one size, say from a d8 (8 sides) to a d10 (10 sides). Bigger is better.
    icon: compass
    sold_if: [may-advance: explorer]
    bought: [advance-figure: explorer]
    price: 100
    shelf: Training

  train-wizard:
    name: Wizard training
    description: Your Wizard die grows one size, say from a d8 (8 sides) to a d10 (10 sides). Bigger is better.
    icon: wizard-hat
    sold_if: [may-advance: wizard]
    bought: [advance-figure: wizard]
    price: 100
    shelf: Training
    recommended: [not: [sheet: { lacks: [known-spell] }]]

  improve-stuff:
    name: Improve your stuff
    description: One weapon, armor, shield or spell grows one size, say from a d8 (8 sides) to a d10 (10 sides). Bigger is better.
    icon: anvil
    sold_if: [may-advance: stuff]
    bought: [advance-figure: stuff]
    price: 100
    shelf: Training
    recommended: [may-advance: stuff]

  hit-point:
    name: One more hit point
    description: Porridge and press-ups, up to a total of 30.
    icon: heart
    sold_if: [sheet: { max_hp_below: 30 }, may-advance: hp]
    bought: [advance-figure: hp]
    price: 20
    shelf: Training
    recommended: [may-advance: hp]

  dear-hit-point:
    extends: hit-point
    description: Past 30 it takes a great deal more porridge.
    sold_if: [not: [sheet: { max_hp_below: 30 }], may-advance: hp]
    price: 50

  buy-guard-dog:
    name: Guard dog
    description: Attacks with d8, bites for d6, has 6 hit points, and thinks that you are wonderful.
    icon: dog
    bought: [adopt: guard-dog]
    price: 100
    shelf: Animals
    recommended: [is: { tag: dwarf }, not: [standing: { tag: companion }]]

  buy-steed:
    name: Warrior's steed
    description: Attacks with d6, tramples for d6, has 12 hit points, and does not mind stairs.
    icon: horse
    bought: [adopt: steed]
    price: 100
    shelf: Animals

monsters:
  guard-dog:
    name: Guard Dog
    description: Loyal to the last biscuit.
    art: art/pets/guard-dog.svg
    icon: dog
    color: "#b98a52"
    tags: [companion, animal, -monster]
    side: heroes
    initiative: 1
    build: small
    attack: d8
    damage: d6
    hp: 6
    weapons: [bite]
    tactics: [heel]

  steed:
    extends: guard-dog
    name: Steed
    description: Ferocious, except about apples.
    art: art/pets/steed.svg
    icon: horse
    build: big
    attack: d6
    damage: d6
    hp: 12
    weapons: [hooves]

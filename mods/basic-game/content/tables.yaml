# A row's weight is its faces of the die. The box has one counter of each sort of gear, so on the three d6 tables
# gear that the party already has is rolled again.
tables:
  gang-treasure:
    rows:
      - { run: [do: nothing-inside] }
      - { weight: 2, run: [give: healing-potion] }
      - { weight: 2, if: [not: [carries: magic-armor]], run: [give: magic-armor] }
      - { run: [roll: gang-scroll] }

  gang-scroll:
    rows:
      - { weight: 3, run: [give: bless-scroll] }
      - { weight: 3, run: [give: magic-missile-scroll] }

  aerie-treasure:
    rows:
      - { weight: 3, run: [give: healing-potion] }
      - { if: [not: [carries: fine-tools]], run: [give: fine-tools] }
      - { if: [not: [carries: magic-cloak]], run: [give: magic-cloak] }
      - { run: [roll: aerie-scroll] }

  aerie-scroll:
    rows:
      - { weight: 3, run: [give: bane-scroll] }
      - { weight: 3, run: [give: mage-armor-scroll] }

  crypt-treasure:
    rows:
      - { run: [do: nothing-inside] }
      - { weight: 2, run: [give: healing-potion] }
      - { weight: 2, if: [not: [carries: magic-weapon]], run: [give: magic-weapon] }
      - { run: [roll: crypt-scroll] }

  crypt-scroll:
    rows:
      - { weight: 3, run: [give: divine-favor-scroll] }
      - { weight: 3, run: [give: shocking-grasp-scroll] }

  hoard:
    rows:
      - { run: [do: nothing-inside] }
      - { weight: 2, run: [give: healing-potion] }
      - { run: [give: fine-tools-2] }
      - { weight: 2, run: [give: magic-weapon-2] }
      - { run: [give: magic-armor-2] }
      - { run: [give: magic-boots] }
      - { run: [give: magic-cloak] }
      - { run: [give: magic-ring] }
      - { weight: 2, run: [roll: hoard-scroll] }

  hoard-scroll:
    rows:
      - { run: [give: guidance-scroll] }
      - { run: [give: light-scroll] }
      - { weight: 2, run: [give: resistance-scroll] }
      - { run: [give: daze-scroll] }
      - { run: [give: flare-scroll] }
      - { run: [give: acid-splash-scroll] }
      - { run: [give: bane-scroll] }
      - { weight: 2, run: [give: bless-scroll] }
      - { run: [give: divine-favor-scroll] }
      - { run: [give: shield-of-faith-scroll] }
      - { run: [give: burning-hands-scroll] }
      - { weight: 2, run: [give: cure-light-wounds-scroll] }
      - { run: [give: cause-fear-scroll] }
      - { run: [give: mage-armor-scroll] }
      - { weight: 2, run: [give: magic-missile-scroll] }
      - { run: [give: shocking-grasp-scroll] }

routines:
  nothing-inside:
    run:
      - say: One corner holds a moth, and nothing that the moth has not eaten.

name: Two-phase boss
icon: crown
description: An orc who rises again as something worse when he is badly hurt.

things:
  - { id: warlord, is: orc-mauler, name: Warlord, at: [0, 0], hp: 20 }

triggers:
  - id: second-phase
    when: { wounded: { who: warlord, below: 11 } }
    run:
      - say: He bites through the charm at his neck. What stands up again is not breathing.
      - transform: { who: warlord, into: { is: orc-zombie, name: The Risen } }

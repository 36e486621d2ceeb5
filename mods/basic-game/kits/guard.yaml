name: Bribable guard
icon: hand-coin
description: An orc who can be paid, talked round or fought.

things:
  - id: guard
    is: orc-mauler
    at: [0, 0]
    side: neutral
    reusable: true
    talk:
      - choose:
          text: '"Nobody passes," says the orc, holding out a hand.'
          options:
            - { label: Pay 20 gold, if: [gold: 20], run: [pay: 20, surrender: guard] }
            - label: Point out how little he is paid
              run:
                - check:
                    skill: diplomacy
                    instead: charisma
                    success: [surrender: guard]
                    failure: [side: { who: guard, to: monsters }]
            - { label: Back away }

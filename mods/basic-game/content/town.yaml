routines:
  # A night in Griffonford: between encounters, or when the party breaks off from one.
  town:
    run:
      - rest
      - level-up
      - menu:
          text: Griffonford. Hot water, soft beds, and everyone asking whether it is over yet.
          done: Back to the mountain
          options:
            - label: Visit the armourer
              help: Weapons and a shield.
              if: [has: { who: party, field: level, at_least: 2 }]
              run:
                - shop:
                    text: The armourer has started calling you by name.
                    wares: [greatsword, longbow, rapier, hand-crossbow, dagger, light-crossbow, heavy-mace, heavy-shield]
            - label: Hand gear round
              help: Anything may go to anyone.
              run: [trade]
            - label: Prepare other spells
              help: Otherwise the casters prepare the same as last time.
              if: [has: { who: party, field: slots }]
              run: [prepare-spells]

# Fate Point and Surprise have no `run`: each interrupts a roll, so a Lua rule offers it. Dispel is played both ways.
dungeon-counters:
  wandering-monsters:
    name: Wandering Monsters
    description: A group joins the fight, or starts one.
    icon: shoe-print
    copies: 4
    needs: [faction]
    if: [way-in]
    advised: [few-wanderers-yet, any: [monsters-losing, quiet-for: 6]]
    run: [wanderers: 4]

  flee:
    name: Flee
    description: This character monster leaves the board. It heals, and Character Monster can bring it back.
    icon: run
    copies: 2
    needs: [character-monsters]
    played: turn
    if: [free-to-escape]
    advised: [badly-hurt]
    run: [escape]

  character-monster:
    name: Character Monster
    description: One that has escaped comes back, or else a new one arrives.
    icon: crown
    copies: 2
    needs: [character-monsters]
    if: [way-in, any: [character-at-large, faction-has-leaders]]
    advised: [any: [monsters-losing, quiet-for: 6], any: [character-at-large, not: [character-called]]]
    run: [character-monster]

  fate-point:
    name: Fate Point
    description: Turns a monster's failed roll into a success, or cancels a wound to it.
    icon: clover
    copies: 3

  dispel:
    name: Dispel
    description: Cancels a hero's spell as it is cast, or ends one that is in play.
    icon: auto-fix
    copies: 3
    if: [lasting-spell]
    advised: [fighting, lasting-spell: 2]
    run: [dispel]

  surprise:
    name: Surprise
    description: The monsters add 2 to a surprise roll.
    icon: alert
    copies: 3

  # A race's own counter needs no Lua.
  pepper-pot:
    name: Pepper Pot
    description: This goblin throws pepper at a hero next to it, who loses a turn.
    icon: pot-steam
    copies: 2
    race: [goblin]
    played: turn
    if: [is: { who: actor, like: { tag: goblin } }, standing: { side: heroes, near: 1 }]
    run:
      - say: The goblin shuts both eyes, holds its breath, and flings a fistful of something grey.
      - each:
          who: { side: heroes, near: 1 }
          one: true
          run: [apply: { effect: sneezing, turns: 1 }]

effects:
  sneezing: { extends: core:stunned, name: Sneezing }

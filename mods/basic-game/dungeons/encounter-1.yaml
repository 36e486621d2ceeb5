name: The Dragon Doors
description: Encounter One. Two goblins, one chest, and a name that nobody in town has heard.
goal: Follow the raiders' tracks, and see what is behind the doors.
cover: art/covers/encounter-1.svg
ambience: [core:wind]

tiles:
  - { is: 1a, at: [0, 0] }

party:
  - { is: cam, at: [1, 4] }
  - { is: lanin, at: [1, 3] }
  - { is: regdar, at: [1, 5] }
  - { is: dothal, at: [1, 6] }

things:
  - id: north-door
    is: core:double-door
    at: [3, 4]
    description: Oak and black iron, carved with a dragon in mid-roar.
    listen: 15
    sounds:
      - say: Small boots, in a hurry, scrabbling back from the other side. Somebody in there is getting into position.
      - flag: warned
  - { id: south-door, is: core:double-door, at: [3, 5], description: "Oak and black iron, carved with a dragon in mid-roar." }

triggers:
  - id: opening
    when: start
    run:
      - say: >-
          Griffonford has lost its sheep, its silver and most of its sleep. The elders will pay well for whoever
          gives the orders, and what you pick up on the way is yours. The raiders' tracks climb the mountain,
          run down this tunnel, and stop at a pair of doors.

  - id: at-the-doors
    when: { entered: { from: [2, 3], to: [2, 6] } }
    run:
      - say: >-
          A dragon snarls across both leaves, carved by someone who had clearly seen one.
          An ear against the wood might be worth the wait.

  - id: ambush
    when: { entered: hall }
    run:
      - spawn:
          id: warrior
          is: goblin-warrior
          at: [9, 6]
          description: Something bright and much too good for him swings on a cord round his neck.
          examine:
            - signal: medallion
      - spawn: { id: archer, is: goblin-archer, at: [10, 4] }
      - spawn: { id: chest, is: core:chest, at: [10, 8], retry_search: false, inventory: [magic-boots] }
      - say: >-
          Half the ceiling is on the floor, and the air tastes of old cellars. "For Tusenmaug!" squeals a voice
          behind the rubble. Farther back, a crossbow clacks.
      - fight
      - branch:
          if: [flag: warned]
          then:
            - say: You were already ducking. The bolt splinters on the door post, and its owner says something rude about your legs.
            - set: { who: archer, field: unloaded, to: true }
          else:
            - act: { who: archer, action: shoot, on: actor }

  - id: goblins-beaten
    when: fight-ends
    if: [overcome: warrior]
    run:
      - say: The dust settles. That leaves a chest in the corner, and a glint of metal at the warrior's throat.
      - branch:
          if: [not: [any: [open: chest, searched-in-vain: chest]]]
          then: [goal: Search the chest.]

  - { id: all-quiet, when: fight-ends, repeats: true, run: [signal: progress] }

  - id: chest-opened
    when: { opened: chest }
    run:
      - say: Under a heap of gnawed blankets lies a pair of boots. One of them is tapping its toe.
      - signal: progress

  - id: chest-given-up
    when: { handled: { who: chest, action: search } }
    if: [searched-in-vain: chest]
    run:
      - say: Gnawed blankets, and under those more blankets. If there was ever anything else, it is not for you to find.
      - signal: progress

  - id: medallion
    when: { signal: medallion }
    run:
      - say: A medallion, stamped with the seal of Griffonford. No goblin was ever given this.
      - reward: { xp: 25 }
      - flag: has-medallion

  - id: homeward
    when: { signal: progress }
    if: [any: [open: chest, searched-in-vain: chest], not: fighting]
    run:
      - branch:
          if: [not: [flag: has-medallion]]
          then:
            - choose:
                text: On the way out you step over the goblin warrior. That thing round his neck is still glinting.
                options:
                  - { label: Take a closer look, run: [signal: medallion] }
                  - { label: Leave it }
      - branch:
          if: [flag: has-medallion]
          then:
            - choose:
                text: The elders would be glad to see their medallion again.
                options:
                  - label: Return it
                    run:
                      - say: The eldest of them polishes it on her sleeve for a long time, and then sends for the strongbox.
                      - reward: { gold: 100 }
                  - { label: Keep it }
      - say: The first room is yours. The tunnels go on, and somewhere down them is whoever Tusenmaug may be.
      - finish: victory

name: The Shrine of Still Air
description: The Abbot has shut the six winds in jars. Climb up and let them out.
grid: hex-rows
map: |
  #############
  ####J..J#####
  ###J.....J###
  ##J......J###
  ##..~...~..##
  ##.^....^.###
  ###..~.~..###
  ###......####
  ######.######
  ####....#####
  ##..^.~.^..##
  #..~....~..##
  #.....#.....#
  #..^.~~.^..##
  ##.........##
  ####....#####
  #####...#####
  #############
legend:
  "~": coals
  "^": spikes
  J: wind-jar
regions:
  threshold: { from: [4, 7], to: [7, 7] }
party: [[6, 16], [5, 16], [7, 16]]
things:
  # The terrace
  - { is: hush-monk, at: [4, 12] }
  - { is: hush-monk, at: [8, 12] }
  - { is: razor-kite, at: [9, 10] }
  - { is: stone-ram, at: [5, 9] }
  - { id: gate, is: core:door, at: [6, 8], name: Shrine gate }
  # The sanctum
  - { id: abbot, is: still-abbot, at: [6, 2] }
  - { is: hush-monk, at: [5, 4] }
  - { is: hush-monk, at: [7, 4] }
  - { is: razor-kite, at: [8, 3] }
triggers:
  - when: start
    run:
      - say: >-
          No mill has turned and no rain has come since the Still Abbot shut the six winds in jars.
          You have climbed to his shrine with the last three breezes in the world.
  - id: respite
    when: fight-ends
    if: [not: [flag: bell-rung]]
    run:
      - say: The terrace is yours. You sit on the steps and get your wind back.
      - rest
  - id: bell
    when: { opened: gate }
    run:
      - say: The empty air behind the gate sucks you all inside.
      - move: { who: party, to: threshold }
      - say: '"You are letting in a draught," says the Abbot. He lifts his bell, and the air begins to set.'
      - flag: bell-rung
  - id: stillness
    when: round
    if: [flag: bell-rung]
    repeats: true
    run:
      - count: stillness
      - branch:
          if: [count: { name: stillness, at_least: 8 }]
          then:
            - say: The last breeze lies down. The Abbot goes to fetch three more jars.
            - finish: defeat
  # The one secret choice. Two breaths are enough, and a third is wasted.
  - id: last-breath
    when: { wounded: { who: abbot, below: 15 } }
    run:
      - say: The Abbot rings all sound out of the room. The jars are cracking, and you cannot confer.
      - choose:
          text: Two breaths will burst the jars. Will you give yours?
          together: true
          options:
            - { label: Give your breath, help: Lose 2 health., run: [count: breaths, damage: 2] }
            - { label: Keep it, help: Regain 2 health., run: [heal: 2] }
      - branch:
          if: [count: { name: breaths, at_least: 2 }]
          then:
            - say: The jars burst, and six winds go through the shrine like dogs let off a chain.
            - remove: { tag: jar }
            - damage: { amount: 4, who: foes }
          else:
            - say: The cracks close. The air thickens.
            - count: stillness
  - id: won
    when: { defeated: abbot }
    run:
      - say: The bell rolls away down the steps. Far below, a mill begins to turn.
      - finish: victory

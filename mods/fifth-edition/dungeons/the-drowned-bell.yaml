name: The Drowned Bell
description: A chapel has come up out of the mere, and somebody is ringing its bell. For four heroes of level 1.
goal: Find a way to the bell, and stop it ringing.
cover: art/covers/the-drowned-bell.svg
ambience: [core:drips, { sound: core:wind, area: belfry }, { sound: core:water, area: sluice-room }]

map: |
  #########################
  ######..~~~~.....########
  ######...~~~.....########
  #....#...~~......##....##
  #.........~~...........##
  #~...#...~~~.....##....##
  #~~..#...~~~.....##....##
  ######..~~~~~....##....##
  #####################.###
  #~~......######.........#
  #~.......#~...#..#...#..#
  #........#....#.........#
  #..~....................#
  #........#....#..#...#..#
  #~.......#~...#.........#
  #~~......################
  #########################

legend:
  "~": core:shallows

regions:
  crypt: { from: [15, 9], to: [23, 14] }
  sluice-room: { from: [10, 10], to: [13, 14] }
  belfry: { from: [1, 9], to: [8, 15] }

dark: crypt

party: [[3, 4], [3, 3], [3, 5], [2, 4]]

things:
  # The porch.
  - id: baggage
    is: core:sacks
    name: Somebody's baggage
    at: [1, 3]
    verb: Go through
    examine:
      - say: >-
          Five bedrolls, a tally of lead by the hundredweight, and a red bottle in a sock. A ball of tarred cord has been
          cut into lately. The rest of it runs under the door.
      - give: potion-of-healing
  - id: west-door
    is: core:door
    at: [5, 4]
    listen: easy
    sounds: [say: '"It only rings at night," a man is saying, "and we only work days. Pick up your end."']
  - { id: deadfall, is: bell-deadfall, at: [5, 4] }

  # The nave: crossbows behind pews, across water.
  - { id: corley, is: bell-corley, at: [14, 4], hp: 22, inventory: [{ is: core:coins, name: Lead money, gold: 18 }] }
  - { id: thief-1, is: bandit, name: Lead thief, at: [14, 2], tactics: [core:strike, core:shoot, core:fight] }
  - { id: thief-2, is: bandit, name: Lead thief, at: [14, 6], tactics: [core:strike, core:shoot, core:fight] }
  - { id: thief-3, is: bandit, name: Lead thief, at: [16, 1] }
  - { is: bell-pew, at: [8, 2] }
  - { is: bell-pew, at: [8, 3] }
  - { is: bell-pew, at: [8, 5] }
  - { is: bell-pew, at: [8, 6] }
  - { is: bell-pew, at: [13, 2] }
  - { is: bell-pew, at: [13, 3] }
  - { is: bell-pew, at: [13, 5] }
  - { is: bell-pew, at: [13, 6] }

  # The vestry.
  - { id: vestry-door, is: core:door, at: [18, 4], listen: easy, sounds: [say: Someone is breaking up a chair. A stove door squeaks.] }
  - id: hester
    is: bell-hester
    at: [22, 3]
    talk:
      - say: >-
          "There was a flood coming, and it could have the barley or the chapel. I opened the sluice. Nobody told me that
          it was practice night." She feeds the stove a chair leg. "Abel rang till four. We all lay and listened. It's me
          he's ringing for, and he's getting children. I came to go up to him, and this is as far as I got."
      - choose:
          text: If she goes up, he may let go of the rope. She does not expect to come down.
          options:
            - label: Send her home
              help: She lives, and you face him without her.
              run:
                - say: >-
                    "Then I'll have to tell them," she says, as if that were the worse of the two. She leaves you what she
                    brought for the cold.
                - give: potion-of-healing
                - flag: hester-spared
                - remove: hester
            - label: Let her answer him
              help: She will follow you to the belfry. The fight will be shorter, and it will cost her life.
              run:
                - say: She nods, and starts to do up her hair. "Go ahead and clear the way. I'm slow on stairs."
                - flag: hester-answers
                - remove: hester
  - id: stove
    is: bell-stove
    at: [20, 3]
    reusable: true
    examine:
      - branch:
          if: [fighting]
          then: [say: Not now.]
          else:
            - say: The one dry room in the building. You hang your boots on the vestment pegs, and give it an hour.
            - short-rest
            - temporary-hp: { amount: 3, who: party }
            - set: { who: stove, field: examined, to: true }
  - { is: core:bookcase, name: Hymn books, description: Swollen into one., at: [19, 7] }
  - id: crypt-door
    is: core:door
    at: [21, 8]
    listen: normal
    sounds: [say: Dripping. Some of the drips are walking about.]

  # The crypt: no light, and short lines of sight.
  - { id: mourner, is: zombie, name: Old parishioner, at: [20, 12], hidden: true }
  - { id: treble, is: bell-ringer, at: [16, 9], hidden: true }
  - { id: tenor, is: bell-ringer, at: [23, 11], hidden: true }
  - { id: verger, is: skeleton, name: Verger, at: [16, 12], hidden: true }
  - { is: core:tomb, at: [19, 10] }
  - id: founders-tomb
    is: core:tomb
    name: The bell-founder's tomb
    at: [19, 14]
    verb: Look into
    examine:
      - say: >-
          The water has shifted the lid. He was buried with the leather muffle that they used for his own funeral, and
          it has kept better than he has.
      - give: bell-muffle
  - id: plate-chest
    is: core:chest
    name: The parish chest
    at: [23, 9]
    lock: { pick: 12, force: normal }
    inventory: [potion-of-healing, { is: core:coins, name: The roof fund, gold: 60 }]

  # The sluice room.
  - { id: sluice-door, is: core:door, at: [14, 12] }
  - id: keepers-rule
    is: core:inscription
    name: The keeper's rule
    at: [13, 11]
    examine:
      - say: 'Cut over the wheels, for keepers who had been drinking: "LET NONE BE TURNED BEFORE HIS SUPPER."'
      - check:
          skill: nature
          difficulty: easy
          success: [say: "Herons eat frogs, and frogs eat flies.", hint: { puzzle: sluices, order: true }]
  - { id: heron-wheel, is: bell-wheel, name: Heron wheel, art: art/bell/heron-wheel.svg, at: [11, 10] }
  - { id: fly-wheel, is: bell-wheel, name: Fly wheel, art: art/bell/fly-wheel.svg, at: [11, 14] }
  - { id: frog-wheel, is: bell-wheel, name: Frog wheel, art: art/bell/frog-wheel.svg, at: [13, 14] }
  - id: tower-door
    is: core:door
    name: Tower door
    description: There is a stairwell full of water leaning on the other side.
    at: [9, 12]
    sealed: true

  # The belfry.
  - id: bell
    is: bell-tolling
    at: [3, 12]
    examine:
      - branch:
          if: [carries: bell-muffle]
          then: [say: The muffle goes over the clapper. The next stroke sounds like a boot dropped upstairs., signal: silenced]
          else:
            - branch:
                if: [fighting]
                then:
                  - check:
                      skill: athletics
                      difficulty: 13
                      success: [say: You catch the clapper at the top of its swing and lift it off its hook., signal: silenced]
                      failure: [say: The clapper swings out of your hands.]
                else: [say: "With nobody on the rope, the clapper lifts off its hook like a ham.", signal: silenced]
  - { id: sexton, is: bell-sexton, at: [4, 11], inventory: [{ is: core:coins, name: The ringers' beer money, gold: 25 }] }
  - { id: second, is: bell-ringer, at: [5, 14] }
  - { is: core:column, name: Bell frame, at: [6, 10] }
  - { is: core:column, name: Bell frame, at: [6, 14] }

puzzles:
  - { id: sluices, name: The sluice wheels, icon: waves, ordered: true, steps: [fly-wheel, frog-wheel, heron-wheel] }

triggers:
  - id: opening
    when: start
    run:
      - say: >-
          Eelmarsh chapel went under the mere forty years ago. This dry summer it came up again, and for nine nights its
          bell has rung. Each night somebody gets out of bed and walks into the water. Seven have been pulled out. The
          reeve will pay a hundred in gold to have it stopped, and has lent you a punt. You have until dark.

  - id: lead-thieves
    when: { seen: corley }
    run:
      - say: >-
          The nave is knee deep down the middle, and most of its roof is stacked by the altar in rolls. The people who
          stacked it get down behind the far pews and wind their crossbows. "Salvage," calls the big one. "We saw it first."

  - id: corley-quits
    when: { wounded: { who: corley, below: 9 } }
    run:
      - say: >-
          Corley drops his mace and sits down on the lead. "It's fourpence a pound," he says. "Take a light if you're going
          below. We were five this morning."
      - surrender: corley

  - id: the-vestry
    when: { seen: hester }
    run:
      - say: An old woman has got the vestry stove going. "Shut the door," she says. "If you've come about the bell, it's my fault."

  - id: the-crypt
    when: { opened: crypt-door }
    run:
      - say: >-
          The way to the tower is through the crypt, where there is no light but what you bring. The coffins floated, and
          have come down anyhow. Those nearest the steps are empty.

  - id: the-congregation
    when: { entered: crypt }
    run:
      - say: Wet feet turn toward you, on three sides. At the far end somebody draws a bow.
      - reveal: mourner
      - reveal: treble
      - reveal: tenor
      - reveal: verger

  - id: the-wheels
    when: { opened: sluice-door }
    run:
      - say: >-
          Water needles out round the edges of the tower door. Three iron wheels work the drains, each with a creature
          cast on its hub: a heron, a fly and a frog.
      # Level 2, for getting through the crypt.
      - milestone: 2
      - goal: Drain the tower, and get up to the bell.

  - id: wrong-wheel
    when: { misstep: sluices }
    repeats: true
    run:
      - say: A pipe coughs, and hits you with the bottom of the mere. All three wheels spin back.
      - inflict: { save: con, dc: easy, damage: { cold: 1d4 } }

  - id: drained
    when: { solved: sluices }
    run:
      - say: >-
          Something gulps under the floor, and the tower empties. It takes the rest of the afternoon, which you spend
          sitting down. Then the light goes, and overhead a rope creaks.
      - branch: { if: [not: [fighting]], then: [short-rest] }
      - set: { who: tower-door, field: sealed, to: false }

  - id: the-belfry
    when: { opened: tower-door }
    run:
      - say: >-
          Upstairs, the last bell of six is swinging, and water pours from its mouth at every stroke. The man on the
          rope has worn his hands to the bone. "Forty years," he says. "You took your time." It will toll every round
          until he falls, or somebody gets to the clapper.
      - reveal: sexton
      - reveal: second
      - flag: tolling
      - goal: Silence the bell, and the man who rings it.

  # The bell drags the living toward it, and its second and fourth strokes each raise a ringer.
  - id: toll
    when: round
    repeats: true
    if: [flag: tolling, standing: sexton, fighting]
    run:
      - say: The bell tolls, and your feet want to go to it.
      - count: strokes
      - inflict:
          who: { side: heroes }
          save: wis
          dc: 12
          damage: { psychic: 1d6 }
          run: [pull: { squares: 2, from: bell }]
      - signal: stroke

  - id: second-stroke
    when: { signal: stroke }
    if: [count: { name: strokes, at_least: 2 }]
    run:
      - say: A ringer stands up out of four inches of water.
      - spawn: { id: third, is: bell-ringer, at: [1, 9], alert: true }

  - id: fourth-stroke
    when: { signal: stroke }
    if: [count: { name: strokes, at_least: 4 }]
    run:
      - say: The last of the band arrives, late as he always was.
      - spawn: { id: fourth, is: bell-ringer, at: [1, 15], alert: true }

  - id: silence
    when: { signal: silenced }
    run:
      - flag: { name: tolling, to: false }
      - flag: bell-silenced
      - signal: progress
      - transform: { who: bell, into: bell-silent }
      - branch:
          if: [standing: sexton]
          then:
            - say: The Sexton hauls, and nothing comes of it. He stands looking at the rope.
            - apply: { effect: core:stunned, who: sexton, turns: 1 }
      - signal: practice-over

  - id: practice-over
    when: { signal: practice-over }
    if: [standing: { tag: ringer, in: belfry }]
    run:
      - say: With nothing to keep time to, the ringers come apart.
      - each: { who: { tag: ringer, in: belfry }, run: [overcome: target, remove: target] }

  - id: hester-answers
    when: { wounded: { who: sexton, below: 38 } }
    if: [flag: hester-answers]
    run:
      - say: >-
          "Abel," says Hester from the stair. "I heard you. I heard you the first time." He holds out a hand, politely,
          and she takes it. They go over the sill together, and there is one splash.
      - flag: { name: tolling, to: false }
      - flag: hester-drowned
      - overcome: sexton
      - remove: sexton
      - signal: practice-over

  - id: sexton-falls
    when: { defeated: sexton }
    run:
      - say: '"Somebody came, at any rate," says the Sexton, and runs out between the floorboards. The bell is still swinging a little.'

  - { id: sexton-gone, when: { overcome: sexton }, run: [signal: progress] }

  - id: all-done
    when: { signal: progress }
    if: [overcome: sexton, flag: bell-silenced]
    run:
      - goal: Move on, and tell the reeve that it is done.

leave:
  if: [overcome: sexton, flag: bell-silenced]
  not_yet: The bell must be silenced, and whoever rings it
  run:
    - branch:
        if: [flag: hester-drowned]
        then:
          - say: >-
              Eelmarsh sleeps the night through. The reeve counts out your money, and asks whether you saw anything of old
              Hester Tench. He does not ask twice. He was twenty that year, and his window faced the mere.
        else:
          - branch:
              if: [flag: hester-spared]
              then:
                - say: >-
                    Eelmarsh sleeps the night through. In the morning Hester Tench stands up in the market and says what
                    she did, and then who lay and listened. The reeve pays you without looking up. By noon they are
                    digging six graves, on high ground.
              else:
                - say: >-
                    Eelmarsh sleeps the night through, and the reeve pays. All that autumn there is smoke from the vestry
                    chimney. Then the rains come.
    - reward: { gold: 100, shared: true }

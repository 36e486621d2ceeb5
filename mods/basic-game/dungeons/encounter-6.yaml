name: Tusenmaug
description: Encounter Six, for second level. A sulking goblin, a floor of runes, a vault, and the dragon.
goal: Find Tusenmaug, and end the raids on Griffonford.
cover: art/covers/encounter-6.svg
ambience: [core:drips]

set: { basic-game.rules: advanced }
spells_last: fight

tiles:
  - { is: 1a, at: [0, 0] }
  - { is: 3a, at: [11, 0] }
  - { is: 4a, at: [0, 9] }
  - { is: 2a, at: [11, 9] }

party:
  - { id: cam, is: cam-2, at: [2, 4], inventory: [healing-potion, healing-potion, rapier, fine-tools, { is: magic-weapon, weapon: shortbow }] }
  - { id: lanin, is: lanin-2, at: [1, 4], inventory: [healing-potion, light-crossbow, magic-ring, magic-missile-scroll] }
  - { id: regdar, is: regdar-2, at: [2, 5], inventory: [healing-potion, healing-potion, greatsword, magic-boots, magic-armor, magic-weapon] }
  - { id: dothal, is: dothal-2, at: [1, 5], inventory: [healing-potion, heavy-shield, magic-armor, magic-weapon, divine-favor-scroll] }

things:
  # The fallen hall.
  - { id: way-in, is: way-to-town, at: [1, 3] }
  - id: grimp
    is: goblin-warrior-e6
    name: Grimp
    description: He has his back to you and both arms in the rubble. You could talk, or the rogue could creep up.
    art: art/goblin-rogue.svg
    at: [8, 4]
    side: neutral
    worth: 300
    talk:
      - flag: grimp-has-noticed
      - choose:
          text: The goblin spins round, with a rock in each hand.
          options:
            - label: Sympathise about his wages
              help: Diplomacy 20. The others may help.
              run:
                - check:
                    skill: diplomacy
                    instead: charisma
                    difficulty: 20
                    helped: true
                    success: [signal: grimp-befriended]
                    failure: [signal: grimp-angered]
            - label: Explain what will happen to him
              help: Intimidate 15. The others may help.
              run:
                - check:
                    skill: intimidate
                    instead: charisma
                    difficulty: 15
                    helped: true
                    success: [signal: grimp-frightened]
                    failure: [signal: grimp-angered]
  - id: rubble
    is: rubble-heap
    at: [9, 3]
    description: Somebody has been digging here, and not very well.
    retry_search: false
    loot:
      - say: Two feet to the left of where the goblin was digging, a corner of brass shows. Old One Ear's savings, at last.
      - transform:
          who: self
          into: { id: one-ears-chest, is: core:chest, loot: [reward: { gold: 300, shared: true }, roll: hoard, roll: hoard] }
      - spawn: { id: fire, is: fire-trap, at: [9, 3] }
  - { id: vault-door, is: stone-door, at: [5, 9], lock: { key: gold-key }, description: A foot thick. The keyhole is rimmed with gold. }
  - { id: vault-door-2, is: stone-door, at: [6, 9], description: A foot thick. The keyhole is rimmed with gold. }

  # The rune hall.
  - { id: way-up, is: way-to-town, at: [13, 0] }
  - id: lectern
    is: core:lever
    name: Stone lectern
    description: From here one can see the whole floor.
    icon: book-open-variant
    art: art/lectern.svg
    at: [15, 1]
    verb: Study the runes from
    each_hero: true
    reusable: false
    examine:
      - branch:
          if: [skilled: decipher-script]
          then:
            - check:
                skill: decipher-script
                difficulty: 15
                success:
                  - say: >-
                      It is Draconic, and most of it is the word for "burn". But three tiles say "knock", "open" and
                      "come here", and they are meant to be said in that order.
                  - hint: { puzzle: runes, order: true }
          else:
            - branch:
                if: [skilled: { who: party, skill: decipher-script }]
                then:
                  - say: Squiggles, and hot ones. This is work for whoever reads dead languages.
                else:
                  - check:
                      skill: spot
                      instead: wisdom
                      difficulty: 20
                      success:
                        - say: If you look a little to one side of them, three of the runes are not red at all, but blue.
                        - hint: runes
  - { id: portal, is: portal, at: [21, 4] }
  - { id: north-statue, is: statue, at: [21, 3] }
  - { id: south-statue, is: statue, at: [21, 5] }
  - { id: north-chest, is: core:chest, at: [12, 1], loot: [roll: hoard] }
  - { id: south-chest, is: core:chest, at: [12, 7], loot: [roll: hoard] }
  - { id: north-gate, is: core:double-door, at: [13, 9], description: A disc of blue wax lies across the crack. }
  - { id: north-gate-2, is: core:double-door, at: [14, 9], description: A disc of blue wax lies across the crack. }
  - { id: wail, is: wailing-seal, at: [13, 9], tags: [seal], area: { from: [13, 0], to: [14, 8] } }

  # The vault.
  - { id: harpy, is: screaming-harpy, at: [5, 13], ground: { from: [5, 13], to: [6, 14] } }
  - id: skeleton
    is: wandering-skeleton
    at: [9, 16]
    route: [[2, 16], [2, 11], [9, 11], [9, 16]]
    terrain_costs: { dais: 0 }
  - id: west-hoard
    is: core:chest
    at: [4, 13]
    lock: { pick: 15, force: 15 }
    loot: [reward: { gold: 400, shared: true }, roll: hoard, roll: hoard]
  - id: east-hoard
    is: core:chest
    at: [7, 14]
    lock: { pick: 15, force: 15 }
    loot: [reward: { gold: 400, shared: true }, roll: hoard, roll: hoard]
  - { id: west-gate, is: core:double-door, at: [11, 13], description: There is frost on the hinges. }
  - { id: west-gate-2, is: core:double-door, at: [11, 14], description: There is frost on the hinges. }
  - { id: frost, is: freezing-seal, at: [11, 13], tags: [seal], area: { from: [1, 13], to: [10, 14] } }

  # The lair.
  - { id: dragon, is: blue-dragon, name: Tusenmaug, at: [17, 14] }
  - { id: orc, is: orc-mauler-e6, at: [16, 13] }
  - { id: archer, is: goblin-archer-e6, at: [20, 13] }
  - { id: dragons-chest, is: core:chest, at: [21, 17], loot: [reward: { gold: 600, shared: true }, roll: hoard, roll: hoard] }

puzzles:
  - { id: runes, name: The runes, icon: octagram, hidden: true, steps: [[17, 6], [18, 5], [18, 2]] }

triggers:
  - id: opening
    when: start
    run:
      - terrain: { area: platform, to: hungry-rock }
      - say: >-
          The map ends at a hall full of broken pillars, where somebody small is throwing rocks over his shoulder and
          keeping up a grievance. "Two coppers and a rat. A RAT. Well, Grimp knows about the old boss's box, doesn't he?
          Grimp can pay himself."

  # Grimp.
  - id: heavy-feet
    when: moving
    if: [not: [flag: grimp-has-noticed], is: { who: grimp, like: { side: neutral } }, not: [is: { who: actor, like: { tag: rogue } }]]
    run:
      - say: A pebble turns under a boot, and the grumbling stops.
      - signal: grimp-angered

  - id: light-feet
    when: { moving: { tag: rogue } }
    if: [not: [flag: grimp-has-noticed], is: { who: grimp, like: { side: neutral } }]
    run:
      - check:
          who: actor
          skill: move-silently
          instead: dexterity
          beat: { who: grimp, skill: listen }
          success:
            - say: The goblin goes on complaining, and hears nothing but himself.
          failure: [signal: grimp-angered]

  - id: crept-up
    when: { moved: { tag: rogue } }
    if: [not: [flag: grimp-has-noticed]]
    run: [signal: grimp-angered]

  - id: grimp-fights
    when: { signal: grimp-angered }
    if: [standing: grimp, is: { who: grimp, like: { side: neutral } }]
    run:
      - flag: grimp-has-noticed
      - say: '"MINE!" howls Grimp, and grabs for his javelin.'
      - side: { who: grimp, to: monsters }

  - id: grimp-talks
    when: { signal: grimp-tells-all }
    run:
      - say: >-
          He draws it in the dust with a finger. "Dragon. Front door, here, past the hot floor. Back door, here, through the
          vault, and he never watches that one. Vault's locked, and the key's on a statue that walks, only it's never in.
          Has to be called." He adds a town, and thoughtfully rubs it out. "That's for when you've all been scared off.
          One Ear had no plans like that, but One Ear was only a bugbear, and got eaten. His money's under here somewhere."
      - overcome: grimp

  - id: grimp-goes-home
    when: { signal: grimp-befriended }
    run:
      - signal: grimp-tells-all
      - say: '"Nobody ever asked before," he says, wiping his nose. "Grimp is going to go and live with his aunt."'
      - flee: { who: grimp, to: { from: [1, 3], to: [1, 6] } }

  - id: grimp-bolts
    when: { signal: grimp-frightened }
    run:
      - signal: grimp-tells-all
      - choose:
          text: When there is nothing left to tell, he starts edging toward the eastern arch, and whoever is beyond it.
          options:
            - label: Let him go
              run:
                - flag: grimp-ran-east
                - flee: { who: grimp, to: { from: [12, 4], to: [12, 5] } }
            - { label: Stop him, run: [signal: grimp-angered] }

  - id: grimp-forgets-the-floor
    when: { left: grimp }
    if: [flag: grimp-ran-east]
    run:
      - spawn: { id: burnt-grimp, is: body, name: What is left of Grimp, art: art/ashes.svg, at: [16, 3] }

  - id: grimp-is-found
    when: { seen: burnt-grimp }
    run:
      - say: One step onto the runes lies a small, crisp shape. Grimp was in too much of a hurry to look down.

  # The rune hall.
  - id: into-the-rune-hall
    when: { entered: rune-hall }
    run:
      - say: >-
          Half of this floor is tiles, each with one letter on it, glowing like a stove. Across them, up a step, two ugly
          statues keep an arch in which colours turn slowly over. There is a lectern on your side.

  - { id: first-rune, when: { entered: [17, 6] }, repeats: true, run: [signal: true-rune] }
  - { id: second-rune, when: { entered: [18, 5] }, repeats: true, run: [signal: true-rune] }
  - { id: third-rune, when: { entered: [18, 2] }, repeats: true, run: [signal: true-rune] }
  - id: the-portal-brightens
    when: { signal: true-rune }
    repeats: true
    run:
      - say: This tile is cool underfoot. The colours in the arch grow a shade brighter.

  - id: the-summoning
    when: { solved: runes }
    run:
      - spawn: { id: gargoyle, is: gargoyle, at: [20, 4], side: neutral, inventory: [gold-key] }
      - reveal: gargoyle
      - say: >-
          The arch goes white, and a gargoyle ducks through it with a gold key on its chest. "I am called," it grates.
          "Say the word, and the key is yours."
      - each:
          who: { tag: hero }
          run:
            - choose:
                who: target
                text: The gargoyle turns to you, and waits.
                options:
                  - { label: '"Tusenmaug."' }
                  - { label: '"Open."' }
                  - { label: '"Please?"' }
                  - { label: Say nothing }
      - say: '"Three hundred years," it says, stretching its claws, "and nobody has ever asked whether there is a word."'
      - side: { who: gargoyle, to: monsters }

  # The vault.
  - id: into-the-vault
    when: { seen: { side: monsters, in: chamber } }
    run:
      - say: >-
          Griffonford's silver is in two chests, on a slab the colour of liver. A harpy hangs over them, taking care never
          to let a toe touch, while a skeleton walks round and round the outside. "Shoppers!" she screeches.
          "Step up, step up. Right up on the nice stone."
      - reveal: { side: monsters, in: chamber }

  # The lair.
  - id: a-seal-breaks
    when: { sprung: { tag: seal } }
    run:
      - flag: dragon-warned
      - say: The echo takes a long time to die. Behind the doors, something very large stops snoring.

  - id: the-dragon
    when: { seen: { side: monsters, in: lair } }
    run:
      - reveal: { side: monsters, in: lair }
      - branch:
          if: [flag: dragon-warned]
          then:
            - say: >-
                He is blue as a thundercloud, and has had time to arrange himself. "So these are the vermin," says Tusenmaug
                to the orc beside him. "I had pictured more of them." Your hair begins to stand on end.
          else:
            - say: >-
                He is blue as a thundercloud, and he is having his claws filed by a goblin. For one whole heartbeat,
                Tusenmaug the Terrible has no idea who you are.
            - fight: heroes

  - id: the-dragon-falls
    when: { defeated: dragon }
    run:
      - say: The last spark crawls off his teeth and goes out. He looks smaller now, and rather young.
      - goal: Gather the treasure, and take the news to Griffonford.

leave:
  if: [overcome: dragon]
  not_yet: Tusenmaug is still alive
  run:
    - say: >-
        You come down the mountain with a blue scale as big as a tray. The elders pay without counting twice, the bells go
        on until someone complains, and that night all Griffonford sleeps with its windows open.
    - reward: { gold: 500 }

terrain:
  chasm:
    name: Chasm
    description: Jump it with an Explorer roll of 6. Falling short costs d4.
    color: "#14121c"
    icon: chevron-down
    blocks: movement
    tags: [chasm]
    leap: hard
    fall: d4

  rock-wall:
    name: Rock wall
    description: Walk onto it to climb, with an Explorer roll of 4.
    color: "#6a6254"
    icon: terrain
    tags: [steep]
    cost: 2
    climb: normal

  bridge: { name: Bridge, color: "#7a5a34", icon: bridge }
  puddle: { name: Puddle, description: Deeper than it looks., color: "#2c5470", icon: waves, tags: [water], cost: 2 }
  toadstools: { name: Toadstools, color: "#4f5a3a", icon: mushroom }
  pillar: { name: Pillar, color: "#57534a", icon: pillar, blocks: all }

counters:
  locked-door: { extends: core:door, name: Stout door, icon: door-closed-lock, lock: { pick: normal, force: hard } }
  locked-chest: { extends: core:chest, name: Locked chest, lock: { pick: normal, force: hard } }
  barrel: { name: Barrel, icon: barrel, blocks: movement }
  table: { name: Table, icon: table-furniture, blocks: movement }
  tomb: { name: Tomb, icon: coffin, blocks: movement }
  notice: { name: Notice, icon: script-text, blocks: movement, verb: Read }

traps:
  bucket-trap:
    name: Bucket on a string
    description: The oldest trick there is. This one is full of gravel.
    art: art/bucket-trap.svg
    find: easy
    disarm: hard
    run:
      - say: CLONK.
      - damage: d4

  dart-trap:
    name: Dart trap
    description: A row of little holes, at just the wrong height.
    art: art/dart-trap.svg
    find: normal
    disarm: hard
    run:
      - damage: { amount: d6, save: { skill: dodge, difficulty: hard } }

  boot-trap:
    name: Swinging boot
    description: Size ninety, made of iron.
    art: art/boot-trap.svg
    find: normal
    disarm: hard
    run:
      - damage: d8

  sneezing-trap:
    name: Sneezing powder
    description: A hundred years of dust, and a small pair of bellows.
    art: art/sneezing-trap.svg
    find: normal
    disarm: hard
    run:
      - say: Ah. Ahh. AHHH-
      - damage: 1
      - apply: { effect: sniffles, lasts: campaign }

  # The party's own. The tag `snare` turns it on monsters, and with no `hazard` monsters walk straight into it.
  set-bear-trap:
    name: Bear trap
    icon: tooth
    art: art/bear-trap.svg
    tags: [snare]
    hidden: false
    hazard: 0
    run:
      - damage: d6
      - apply: { effect: core:stunned, turns: 1 }

effects:
  snoring: { name: Asleep, description: Sneak past with an Explorer roll., icon: sleep, gives: [sleeping] }
  in-hiding: { name: Hiding, description: Only a foe next to you can aim at you., icon: eye-off, gives: [hiding] }

  sniffles:
    name: The sniffles
    description: One die size smaller to sneak or hide, until a week at the tavern.
    icon: weather-windy
    tags: [ailment]
    gives: [ailing]
    ranks: { sneak: -1, hide: -1 }

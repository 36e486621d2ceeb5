terrain:
  cold-water:
    name: Icy water
    color: "#2c5470"
    icon: waves
    hazard: 4
    tags: [water, harmful]
    harm: { amount: 1, tags: [cold], save: fortitude, difficulty: 15 }

  scree:
    name: Scree
    color: "#5f594e"
    icon: grain

  fallen-stone:
    name: Fallen stone
    color: "#4a4742"
    art: art/fallen-stone.svg
    blocks: movement

  boulders:
    name: Boulders
    description: Each square of them costs two.
    color: "#57534a"
    art: art/boulders.svg
    tags: [boulders]
    cost: 2

  dais:
    name: Raised stone
    color: "#6d6759"
    tags: [dais]

  blood-platform:
    extends: dais
    name: Blood-red platform
    description: Every wound taken here is 1 point deeper.
    color: "#6e2a26"
    extra_damage: 1

  hungry-rock:
    extends: dais
    name: Blood-red rock
    description: It draws 1 hit point from a hero who ends a turn on it.
    color: "#5c2022"
    art: art/dark-rock.svg
    hazard: 3
    linger:
      - damage: { amount: 1, tags: [drain] }

  rune-1:
    name: Rune
    description: It gives off a steady heat.
    color: "#4b2f2c"
    art: art/rune-1.svg
    hazard: 10
    enter:
      - damage: { amount: d6, tags: [fire], save: { skill: reflex, difficulty: 15, half: true } }
  rune-2: { extends: rune-1, art: art/rune-2.svg }
  rune-3: { extends: rune-1, art: art/rune-3.svg }
  rune-4: { extends: rune-1, art: art/rune-4.svg }
  rune-5: { extends: rune-1, art: art/rune-5.svg }
  rune-6: { extends: rune-1, art: art/rune-6.svg }

  # These look like the others, and do not burn.
  rune-7: { extends: rune-2, enter: null }
  rune-8: { extends: rune-5, enter: null }
  rune-9: { extends: rune-3, enter: null }

counters:
  coffin:
    name: Stone coffin
    description: Red light leaks from under a lid too heavy to lift. It could be broken, given time.
    art: art/coffin.svg
    tags: [coffin]
    blocks: movement
    hp: 22
    ac: 11
    when_defeated:
      - say: The light goes out of it. Inside are some rags, and somebody who will now stay where they were put.
      - transform: { who: self, into: smashed-coffin }

  smashed-coffin:
    name: Smashed coffin
    description: Dark, and in several pieces.
    art: art/coffin-broken.svg

  body:
    name: Body
    icon: emoticon-dead
    art: art/body.svg
    tags: [searchable]
    search: 15

  rubble-heap:
    name: Heap of rubble
    art: art/rubble-heap.svg
    tags: [searchable]
    blocks: movement
    search: 15

  cobwebs:
    name: Cobwebs
    description: Thick as a fleece. Clearing them would take a whole turn.
    art: art/web.svg
    size: 2
    blocks: all
    roles: [door]
    verb: Clear away
    slow: true
    examine:
      - remove: self

  fountain: { name: Fountain, art: art/fountain.svg, size: 2, blocks: movement }
  statue: { name: Statue, description: The sculptor had bad dreams., art: art/statue.svg, blocks: all }
  portal: { name: Portal, description: Slow colours turn in the arch. It is as solid as glass., art: art/portal.svg, blocks: movement }
  stone-door: { extends: core:double-door, name: Stone doors, art: art/stone-door.svg }

  way-to-town:
    extends: core:exit
    name: Way to town
    description: From here the party can go home to rest. The dungeon will wait.
    art: art/stairs-out.svg
    haven:
      - do: town

traps:
  shock-trap:
    name: Shock trap
    icon: flash
    disarm: 15
    radius: 1
    spares: [monster]
    run:
      - damage: { amount: d4, tags: [lightning], save: { skill: reflex, difficulty: 15 } }

  gas-trap:
    name: Poison gas
    icon: bottle-tonic-skull
    art: art/gas-trap.svg
    disarm: 15
    radius: 2
    spares: [undead, demon]
    run:
      - damage: { amount: d4, tags: [poison], save: { skill: fortitude, difficulty: 15 } }

  dart-trap:
    name: Dart trap
    icon: arrow-projectile
    disarm: 20
    radius: 1
    spares: [monster]
    run:
      - damage: { amount: 2d4, tags: [piercing], save: { skill: reflex, difficulty: 15, half: true } }

  fire-trap:
    name: Fire trap
    icon: fire
    disarm: 20
    radius: 1
    spares: [monster]
    run:
      - damage: { amount: 2d6, tags: [fire], save: { skill: reflex, difficulty: 15, half: true } }

  # These three go on a door. Give each the `area` that it sweeps.
  blade-trap:
    name: Scything blade
    icon: axe
    art: art/blade-trap.svg
    find: 15
    disarm: 15
    touchy: true
    jams: true
    spares: [monster]
    run:
      - strike: { bonus: 5, damage: d6+2, tags: [slashing] }

  wailing-seal:
    name: Wailing seal
    icon: bell
    art: art/wailing-seal.svg
    find: 15
    disarm: 15
    spares: [monster]
    run:
      - damage: { amount: d6+2, tags: [sound], save: { skill: fortitude, difficulty: 15, half: true } }

  freezing-seal:
    name: Freezing seal
    icon: snowflake
    art: art/freezing-seal.svg
    find: 15
    disarm: 20
    spares: [monster]
    run:
      - damage: { amount: d6, tags: [cold], save: { skill: fortitude, difficulty: 15, half: true } }

patches:
  # A chest gives up its treasure only to a good search.
  core:chest: { search: 15 }

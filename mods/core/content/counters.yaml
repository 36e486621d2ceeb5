traps:
  # Give it `run` where it is placed, or extend it.
  trap:
    name: Trap

  pit:
    name: Pit
    description: The floor gives way under whoever steps on it.
    keywords: hole trapdoor fall spikes
    icon: arrow-down-box
    find: normal
    disarm: normal
    run: [say: The floor gives way., damage: d6]

  darts:
    name: Darts
    description: They fly from the wall, or from the door or chest that it is put on.
    keywords: arrow needle tripwire
    icon: arrow-projectile
    find: normal
    disarm: normal
    run: [damage: d4]

  flame-jet:
    name: Jet of flame
    description: It burns everyone next to it.
    keywords: fire explosion blast
    icon: fire
    find: hard
    disarm: normal
    radius: 1
    run: [damage: { amount: d6, tags: [fire] }]

counters:
  door:
    name: Door
    icon: door-closed
    open_icon: door-open
    blocks: all
    roles: [door]
    tags: [door, openable, searchable]

  # Place two side by side. They open, unlock and are searched as one.
  double-door:
    extends: door
    name: Double doors
    tags: [double]

  # It looks like wall until a search of the ground nearby finds it.
  secret-door:
    extends: door
    name: Secret door
    keywords: hidden concealed passage
    hidden: true
    tags: [secret]
    search: normal

  portcullis:
    extends: door
    name: Portcullis
    description: A heavy gate that is not lifted by hand. Nothing is seen or shot through it.
    keywords: gate
    icon: gate
    open_icon: gate-open
    roles: [door, gate]
    sealed: true

  bars:
    extends: portcullis
    name: Bars
    description: A gate that is not lifted by hand. Both sides can see and shoot through it.
    keywords: grate grille cage cell
    blocks: movement

  # It can be seen through, and not passed. Stand it on an `edge`.
  window:
    name: Window
    icon: fence
    blocks: movement
    tags: [scenery]

  chest:
    name: Chest
    keywords: treasure box coffer loot
    icon: treasure-chest
    open_icon: treasure-chest-outline
    blocks: movement
    tags: [chest, openable, searchable]

  lever:
    name: Lever
    icon: electric-switch
    art: art/lever.svg
    blocks: movement
    keywords: switch handle button winch
    reusable: true
    roles: [switch]
    tags: [usable]

  hiding-place:
    name: Hiding place
    description: Whatever is put in it is found by a search.
    keywords: barrel crate sack cache stash container
    icon: barrel
    blocks: movement
    tags: [container, searchable]

  pressure-plate:
    name: Pressure plate
    description: A hero works it by stepping on it.
    keywords: switch button floor tile
    icon: square-rounded-outline
    verb: Press
    roles: [switch]
    tags: [usable, trodden]

  stranger:
    name: Stranger
    description: Someone to talk to, who takes no part in fights.
    keywords: npc person villager prisoner merchant hermit guide character talk conversation
    icon: account
    art: art/faces/hooded.svg
    roles: [figure]
    blocks: movement
    reusable: true
    talk:
      - menu:
          text: A stranger looks up as you come near.
          options:
            - { label: "Who are you?", run: [say: Nobody that you would have heard of.] }
            - { label: "What lies ahead?", run: [say: Nothing good. Mind where you tread.] }
          done: Goodbye

  wall-torch:
    name: Torch
    description: It lights a dark room for five squares around.
    keywords: light lamp lantern sconce
    icon: torch
    light: 5
    tags: [scenery]

  # Each marks one end of a link.
  teleporter: { name: Teleporter, icon: creation, color: "#a98be6", tags: [scenery] }

  # The party can go out by it, and come back.
  exit:
    name: Way out
    keywords: exit entrance town
    icon: stairs
    tags: [exit]
    haven: [rest]

  # These only mark a square. A link or a trigger gives it its meaning.
  stairs: { name: Stairs, icon: stairs, tags: [scenery] }
  goal: { name: Goal, icon: flag, tags: [scenery] }

traps:
  # Give it `run` where it is placed, or extend it.
  trap:
    name: Trap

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
    hidden: true
    tags: [secret]
    search: normal

  # It can be seen through, and not passed. Stand it on an `edge`.
  window:
    name: Window
    icon: fence
    blocks: movement
    tags: [scenery]

  chest:
    name: Chest
    icon: treasure-chest
    open_icon: treasure-chest-outline
    blocks: movement
    tags: [chest, openable, searchable]

  lever:
    name: Lever
    icon: electric-switch
    art: art/lever.svg
    blocks: movement
    reusable: true
    tags: [usable]

  # The party can go out by it, and come back.
  exit:
    name: Way out
    icon: stairs
    tags: [exit]
    haven: [rest]

  # These only mark a square. A link or a trigger gives it its meaning.
  stairs: { name: Stairs, icon: stairs, tags: [scenery] }
  goal: { name: Goal, icon: flag, tags: [scenery] }

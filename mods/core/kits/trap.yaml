name: Trap
icon: alert-octagram
description: It deals a d6, and can be found and disarmed. Put it on the floor, a door or a chest.

things:
  - { is: trap, at: [0, 0], find: normal, disarm: normal, run: [damage: d6] }

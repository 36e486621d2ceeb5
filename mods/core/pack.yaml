id: core
name: Core
version: 1.1.0
api: 1
description: "What dungeon games share: creatures, doors, chests, traps, triggers and bots."
cover: art/covers/pack.svg
license: MIT OR Apache-2.0
settings:
  gentle:
    type: flag
    default: false
    help: For young or new players. Heroes take half damage, and are healed after every fight.

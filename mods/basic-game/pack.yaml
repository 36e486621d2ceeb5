id: basic-game
name: Basic Game
version: 1.0.0
api: 1
description: Four heroes, a d20, and a dungeon above the town of Griffonford.
cover: art/covers/pack.svg
license: MIT OR Apache-2.0
ruleset: true
requires:
  core: ^1
party: [cam, lanin, regdar, dothal]
settings:
  rules:
    options: [starting, advanced]
    default: starting
    help: The advanced rules add rolled initiative, free attacks, cover and more. The campaign turns to them at second level.

id: new-step
name: The Leech Stone
version: 1.0.0
api: 1
description: A new step for triggers, spells and traps, with typed fields.
requires:
  basic-game: ^1

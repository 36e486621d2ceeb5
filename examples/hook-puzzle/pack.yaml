id: hook-puzzle
name: The Calling Circle
version: 1.0.0
api: 1
description: The puzzle hook, with a summoning that every misstep makes worse.
requires:
  basic-game: ^1

id: new-counter
name: Loose Flagstone
version: 1.0.0
api: 1
description: One more dungeon counter for the referee's hand.
requires:
  basic-game: ^1
  homebrew-counters: ^1

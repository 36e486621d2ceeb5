id: homebrew-counters
name: Homebrew Counters
version: 1.1.0
api: 1
description: House rules for any rule set. The referee gets a box of nasty surprises, and the heroes six new skills.
cover: art/covers/pack.svg
license: MIT OR Apache-2.0
requires:
  core: ^1.1
optional:
  basic-game: ^1
  dungeon-squad: ^1
settings:
  mix:
    type: map
    of: { type: whole, min: 0, max: 100 }
    default: {}
    help: How many of a counter the box holds, by its id, in place of its own `copies`.
  character_monsters:
    type: flag
    default: true
    help: Without them, Flee and Character Monster stay out of the box.
  fate_points:
    type: whole
    min: 0
    default: 0
    help: What each hero starts an adventure with. Even one makes the game much easier.
  lingering:
    type: whole
    min: 1
    default: 10
    help: How many quiet rounds in one place earn the referee a counter.
  ask_every_round:
    type: flag
    default: false
    help: The referee is asked after every round, even with nothing to play, and so can draw at any time.

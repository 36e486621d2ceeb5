id: monster-tactics
name: Jackals
version: 1.0.0
api: 1
description: A new tactic, for monsters that go after the weakest hero.
requires:
  basic-game: ^1

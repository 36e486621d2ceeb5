id: skirmish
name: The speed benchmark
version: 1.0.0
api: 1
requires:
  basic-game: ^1

id: wardens
name: Wardens
version: 1.0.0
api: 1
requires: { basic-game: ^1 }

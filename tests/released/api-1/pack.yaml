id: api-1
name: A Pack of API 1
version: 1.0.0
api: 1
requires: { basic-game: ^1 }
settings:
  ward: { type: whole, default: 1 }

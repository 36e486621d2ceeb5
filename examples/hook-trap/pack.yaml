id: hook-trap
name: Plates and Darts
version: 1.0.0
api: 1
description: The trap hook, with a plate that elves do not set off and darts to salvage.
requires:
  basic-game: ^1

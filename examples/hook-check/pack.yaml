id: hook-check
name: Grudges and Grit
version: 1.0.0
api: 1
description: The check hook, with a bonus before the dice fall and a second chance after.
requires:
  basic-game: ^1

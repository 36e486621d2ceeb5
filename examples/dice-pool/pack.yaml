id: dice-pool
name: Dice Pool
version: 1.0.0
api: 1
description: Roll a handful of d6. Every 5 or 6 is a hit.
ruleset: true
requires:
  core: ^1
party: [brenna, wick, oriel]

id: duels
name: Duels
version: 1.0.0
api: 1
description: Fights small enough to solve exactly, in rules that give bots no hints.
ruleset: true
requires: { core: ^1 }
party: [hero]

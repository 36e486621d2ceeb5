id: tricks
name: Tricks
version: 1.0.0
api: 1
description: Even fights, and one trick for each whose worth does not show in one blow. Bots are given no hints.
ruleset: true
requires: { core: ^1 }
party: [hero]

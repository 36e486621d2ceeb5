id: dungeon-squad
name: Dungeon Squad
version: 1.0.0
api: 1
description: Three dice, two bits of stuff, and a great deal of shopping. Made for young players.
cover: art/covers/pack.svg
license: MIT OR Apache-2.0
ruleset: true
requires:
  core: ^1
party: [bruna, fennick, odile, tobble]

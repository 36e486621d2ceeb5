name: Rune puzzle
icon: puzzle
description: Three runes to tread in order. Drag one onto what they should open or summon.
keywords: glyphs sequence

puzzles:
  - { id: runes, name: The runes, icon: octagram, steps: [[0, 0], [2, 0], [1, 2]] }

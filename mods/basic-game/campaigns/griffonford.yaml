name: The Raiders of Griffonford
description: The whole Basic Game. Four heroes, six encounters, and one dragon.
cover: art/covers/griffonford.svg

between:
  - do: town

dungeons:
  - encounter-1
  - encounter-2
  - encounter-3
  - encounter-4
  - encounter-5
  - encounter-6

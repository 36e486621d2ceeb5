name: Teleporter
icon: creation
description: Two circles, each of which leads to the other. Drag either one anywhere.
keywords: portal warp teleport

things:
  - { is: teleporter, at: [0, 0] }
  - { is: teleporter, at: [2, 0] }

links:
  - { from: [0, 0], to: [2, 0] }

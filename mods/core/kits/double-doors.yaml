name: Double doors
icon: door-closed
description: Two leaves that open as one.
keywords: gate

things:
  - { is: double-door, at: [0, 0] }
  - { is: double-door, at: [1, 0] }

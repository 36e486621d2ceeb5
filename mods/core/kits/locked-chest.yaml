name: Locked chest
icon: treasure-chest
description: Some gold that only a key gets at, and the key. Hide the key somewhere.
keywords: treasure loot key

things:
  - { id: locked-chest, is: chest, at: [0, 0], lock: { key: iron-key }, inventory: [{ is: coins, gold: 30 }] }
  - { id: iron-key, is: iron-key, at: [2, 0] }

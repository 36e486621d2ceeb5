name: Locked door
icon: door-closed-lock
description: A door that only its key opens, and the key. Hide the key somewhere.
keywords: key

things:
  - { id: locked-door, is: door, at: [2, 2], icon: door-closed-lock, lock: { key: brass-key } }
  - { id: brass-key, is: brass-key, at: [0, 2] }

# The door is what goes under the pointer.
area: { from: [0, 2], to: [4, 2] }

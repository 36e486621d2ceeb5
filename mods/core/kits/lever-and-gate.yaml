name: Lever and gate
icon: gate
description: A portcullis, and the lever that raises it.
keywords: switch

things:
  - { id: lever, is: lever, at: [0, 2], verb: Pull, opens: [gate] }
  - { id: gate, is: portcullis, at: [2, 2] }

# The gate is what goes under the pointer.
area: { from: [0, 2], to: [4, 2] }

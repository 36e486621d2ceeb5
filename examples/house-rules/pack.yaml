id: house-rules
name: House Rules
version: 1.0.0
api: 1
description: Critical hits, fumbles and morale, for any rule set.
requires:
  core: ^1
settings:
  critical_hits: { type: flag, default: true, help: The best attack roll deals double damage. }
  fumbles: { type: flag, default: true, help: The worst attack roll draws from the fumble deck. }
  morale: { type: flag, default: true, help: A monster at half health may surrender. }

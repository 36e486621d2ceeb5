patches:
  core:easy: { name: easy (2) }
  core:normal: { name: normal (4) }
  core:hard: { name: hard (6) }

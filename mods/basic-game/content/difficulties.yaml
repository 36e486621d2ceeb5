patches:
  core:easy: { name: easy (DC 10) }
  core:normal: { name: normal (DC 15) }
  core:hard: { name: hard (DC 20) }

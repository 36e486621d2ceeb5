# The engine's own formats, declared as a pack would declare them.
# A field of type `any` here is read further by the code that owns it.

# Fields of definitions, by base.

definition:
  name: { type: text, help: What players call it. }
  description: { type: text, help: A line about it for players. }
  tags: { type: tags, help: Words that rules look for. }
  icon: { type: word, help: The name of a Material Design icon. }
  art: { type: art, help: An SVG picture in the pack. }
  color: { type: color, help: "Its colour, as #rrggbb." }

thing:
  hp: { type: whole, min: 1, help: Full health. Without it a thing cannot be hurt. }
  side: { type: word, help: Whose it is. The party's side is `heroes`. }
  size: { type: whole, min: 1, max: 16, help: Squares along each side. }
  hidden: { type: flag, help: Unknown to the party until a rule reveals it. }
  blocks: { options: [nothing, movement, all], help: "What it stops; `all` stops sight too." }
  edge: { options: [north, east, south, west], help: Stands on this edge of its square. }
  hazard: { type: whole, min: 0, max: 1000, help: Extra squares that a mover walks to avoid it. }
  roles: { type: tags, help: "What tools take it for: door, lock, key, trap, ends-game." }
  inventory: { type: list, of: { type: placement, kind: item }, help: What it carries. }

creature:
  initiative: { type: number, help: The highest acts first in each round. }
  alert: { type: flag, help: Takes turns even before the party has seen it. }
  gives_way: { type: flag, help: "Anyone may pass through its square, and not only its own side." }
  light: { type: whole, min: 0, max: 200, help: "How far it sees into a dungeon's `dark`. Left out, one square." }
  terrain_costs:
    type: map
    of: { type: whole, min: 0, max: 1000 }
    help: What terrain with each tag costs it; `any` is all terrain, and 0 bars the way.

trap:
  run: { type: steps, help: What it does to each target. }
  rearms: { type: flag, help: Stays armed after it springs. }

item:
  modifiers: { type: modifiers, help: What it adds to its bearer's stats. }
  equipped: { type: flag, default: true, help: Its modifiers count only while this is true. }
  gives: { type: tags, help: Tags that its bearer has meanwhile. }
  stacks: { type: flag, help: Two of it count twice. }

effect:
  modifiers: { type: modifiers, help: What it adds to its bearer's stats. }
  gives: { type: tags, help: Tags that its bearer has meanwhile. }
  once: { type: flag, help: Ends when one of its modifiers is used in a roll. }
  secret: { type: flag, help: Only the referee knows of it. }

terrain:
  cost: { type: whole, min: 1, max: 1000, help: Squares of movement to enter it. }
  blocks: { options: [nothing, movement, all], help: "What it stops; `all` stops sight too." }
  hazard: { type: whole, min: 0, max: 1000, help: Extra squares that a mover walks to avoid it. }

# Files.

manifest:
  id: { type: word, required: true }
  name: text
  version: { type: text, required: true }
  api: { type: whole, required: true }
  description: text
  authors: { type: list, of: text }
  license: text
  requires: any
  optional: any
  conflicts: any
  settings: any
  ruleset: flag
  party: any

tile:
  name: text
  map: any
  legend: any
  walls: any
  regions: any

dungeon:
  name: text
  description: text
  requires: any
  set: any
  origin: square
  sight: { type: whole, min: 1, max: 200, default: 24 }
  dark: area
  map: any
  legend: any
  tiles: any
  walls: any
  links: any
  regions: any
  party: any
  things: any
  puzzles: any
  triggers: any

campaign:
  name: text
  description: text
  requires: any
  opening: steps
  between: steps
  dungeons:
    type: list
    required: true
    of: { type: record, short: is, fields: { is: { type: text, required: true }, after: steps } }

stamp:
  is: { type: text, required: true }
  id: word
  at: { type: square, required: true }
  turn: { options: ["0", "90", "180", "270"] }

wall:
  at: { type: square, required: true }
  edge: { options: [north, east, south, west], required: true }
  length: { type: whole, min: 1, max: 2000, default: 1 }

link:
  from: { type: square, required: true }
  to: { type: square, required: true }
  one_way: flag

rectangle:
  from: { type: square, required: true }
  to: { type: square, required: true }

puzzle:
  id: { type: word, required: true }
  name: text
  icon: word
  ordered: { type: flag, default: true }
  hidden: flag
  steps:
    type: list
    required: true
    of: { type: either, of: [square, thing, { type: record, fields: { answer: { type: text, required: true } } }] }

trigger:
  id: word
  when: { type: any, required: true }
  if: conditions
  run: { type: steps, required: true }
  repeats: flag
  delay: { type: whole, min: 0 }

# What `rules` takes in Lua.

rules.kind:
  base: { options: [creature, counter, trap, item, data], default: data }
  help: text
  defaults: any
  fields: any

rules.hook:
  help: text
  stages: { type: list, of: word, required: true }
  pure: { type: list, of: word }

rules.on:
  stage: word
  tag: tags
  actor: tags
  target: tags
  priority: number
  id: word
  replaces: text

rules.action:
  label: text
  help: text
  icon: word
  tags: tags
  order: number
  target: { options: [thing, square] }
  optional: flag
  reach: { options: [touch, sight] }
  needs: tags
  unavailable: text
  replace: flag
  offered: function
  with: function
  targets: function
  refuse: function
  verb: function
  preview: function
  run: { type: function, required: true }

rules.step:
  help: text
  value: any
  role: word
  replace: flag
  run: { type: function, required: true }

rules.event:
  help: text
  value: any
  hook: { type: word, required: true }
  stage: word
  replace: flag
  matches: function

rules.board:
  diagonals: { options: [equal, alternate, double, never], default: equal }
  cut_corners: flag
  die_sizes: { type: list, of: { type: whole, min: 1, max: 10000 } }

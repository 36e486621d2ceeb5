# The engine's own formats, declared as a pack would declare them.
# A field of type `any` here is read further by the code that owns it.

# Fields of definitions, by base.

definition:
  name: { type: text, help: What players call it. }
  description: { type: text, help: A line about it for players. }
  tags: { type: tags, help: Words that rules look for. }
  keywords: { type: text, help: "Other words that the editor's search finds it by." }
  icon: { type: word, role: icon, help: The name of a Material Design icon. }
  art: { type: art, help: "A picture in the pack: SVG, PNG, JPEG or WebP." }
  color: { type: color, help: "Its colour, as #rrggbb." }

thing:
  hp: { type: whole, min: 1, help: Full health. Without it a thing cannot be hurt. }
  side: { type: word, role: side, help: Whose it is. The party's side is `heroes`. }
  size: { type: whole, min: 1, max: 16, help: Squares along each side. }
  hidden: { type: flag, help: Unknown to the party until a rule reveals it. }
  blocks: { options: [nothing, movement, all], help: "What it stops; `all` stops sight too." }
  edge: { options: [north, east, south, west], help: Stands on this edge of its square. }
  hazard: { type: whole, min: 0, max: 1000, help: Extra squares that a mover walks to avoid it. }
  light: { type: whole, min: 0, max: 200, help: "How far it lights a dungeon's `dark`, lying or carried." }
  melee_reach: { type: whole, min: 1, max: 200, help: "How far it strikes, or a blow with it does. Left out, 1." }
  roles: { type: tags, help: "What tools take it for: door, gate, lock, key, switch, trap, figure, handout, inborn, ends-game." }
  inventory: { type: list, suits: [creature, chest, container], of: { type: placement, kind: item, suits: [-inborn] }, help: What it carries. }

creature:
  initiative: { type: number, help: The highest acts first in each round. }
  alert: { type: flag, help: Takes turns even before the party has seen it. }
  gives_way: { type: flag, help: "Anyone may pass through its square, and not only its own side." }
  darkvision: { type: whole, min: 0, max: 200, help: How far it sees with no light. }
  blindsight: { type: whole, min: 0, max: 200, help: "How far it senses with no light, even if it is `blind`." }
  tremorsense: { type: whole, min: 0, max: 200, help: "How far it feels creatures that do not fly, even through walls." }
  blind: { type: flag, role: switch, help: "It senses only what is next to it, but for `blindsight` and `tremorsense`." }
  flies: { type: flag, role: switch, help: "It crosses foes, low obstacles and any terrain, and has the tag `flying`." }
  squeezes: { type: flag, help: "Where it does not fit it is one size smaller, and pays double to move." }
  unplayed: { type: list, of: text, help: "What it can do in its own book, and not under these rules. Every playtest that it is in says so." }
  terrain_costs:
    type: map
    of: { type: whole, min: 0, max: 1000 }
    help: What terrain with each tag costs it; `any` is all terrain, and 0 bars the way.

trap:
  run: { type: steps, suits: [trap], wording: When it springs, help: What it does to each target. }
  rearms: { type: flag, wording: It springs again and again, help: Stays armed after it springs. }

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

# The engine's own kind `dice`.

die:
  faces:
    type: list
    required: true
    help: "Each a number, its symbols, or fields. All are equally likely."
    of:
      type: either
      of:
        - { type: whole, min: -10000, max: 10000 }
        - type: record
          short: symbols
          fields:
            symbols: { type: list, of: word, help: What is on it. Name one twice to count it twice. }
            value: { type: whole, min: -10000, max: 10000, help: "What it adds to a total. Left out, 0." }
            times: { type: whole, min: 1, max: 1000, default: 1, help: How many such faces there are. }
            name: { type: text, help: "What players call it. Left out, its symbols." }
            icon: { type: word, role: icon, help: "Its icon. Left out, the icons that its symbols are named after." }
            art: { type: art, help: Its picture. }

# The engine's own kind `sounds`.

sound:
  file: { type: list, of: sound, required: true, help: "Ogg Vorbis, MP3, FLAC or WAV. Several take turns." }
  on: { type: tags, help: "Kinds of event; or `dice`, `won`, `lost` or `your-turn`; or the loops `exploring`, `fighting` and `near`." }
  with: { type: tags, help: "Only if it was done with one of these, by id or by tag." }
  actor: { type: tags, help: "Likewise for who did it, or for what the party is `near`." }
  target: { type: tags, help: Likewise for whom it was done to. }
  result: { options: [success, failure], help: "Only if its roll went so. A hit that does no damage is a failure." }
  volume: { type: whole, min: 0, max: 100, help: "In percent. Left out, 100." }

# Files.

manifest:
  id: { type: word, required: true, help: What other packs and commands call it. }
  name: { type: text, help: What people call it. }
  version: { type: text, required: true, help: Three numbers such as 1.0.0. }
  api: { type: whole, required: true, help: The version of Delvekit's API that it is written for. }
  description: { type: text, help: A line about it. }
  authors: { type: list, of: text, help: Who made it. }
  license: { type: text, help: "The terms that it is shared on, such as CC-BY-4.0." }
  cover: { type: art, help: A picture that stands for it. }
  requires: { type: any, help: "The packs that it needs, each with a range of versions." }
  optional: { type: any, help: "Packs that it loads after, if they are active." }
  conflicts: { type: any, help: Packs that it cannot be used with. }
  settings: { type: any, help: What players may change. }
  ruleset: { type: flag, help: It is a whole game. }
  aliases: { type: map, of: text, help: "Ids that an earlier version had, each with its id now." }
  party: { type: any, help: The heroes who take a dungeon's bare start squares. }

tile:
  name: { type: text, help: What the palette calls it. }
  grid: &grid
    options: [squares, hex-rows, hex-columns]
    help: "Hexes are pointy-topped with odd rows shifted right, or flat-topped with odd columns shifted down."
  map: &map { type: any, help: "Rows of squares: `#` is wall, `.` is floor, and a space is nothing." }
  legend: &legend { type: any, help: "The map's other characters: a terrain, or a thing that stands on floor." }
  walls: &walls { type: any, help: "Thin walls, on the edges of squares." }
  regions: &regions { type: any, help: Areas by name. }

dungeon:
  name: { type: text, help: What players call it. }
  description: { type: text, help: A line about it for the launcher. }
  cover: { type: art, help: Its picture in the launcher. }
  requires: { type: any, help: "More packs for this dungeon alone, each with a range of versions." }
  set: { type: any, help: The settings that it is played with. }
  origin: { type: square, help: "The map's top left square. Left out, [0, 0]." }
  sight: { type: whole, min: 1, max: 200, default: 24, help: How many squares the party sees. }
  dark: { type: area, help: "Where nothing is seen but by a light, or by another sense." }
  background:
    type: record
    short: art
    help: A picture that is drawn in place of the plain floor and walls.
    fields:
      art: { type: art, required: true, help: The picture. }
      from: { type: square, help: "Its top left square. Left out, the map's." }
      to: { type: square, help: "Its bottom right square. Left out, the map's." }
  music:
    type: record
    short: exploring
    help: "Left out, it is the sounds that are `on` each."
    fields:
      exploring: { type: id, kind: sounds, help: While no fight is on. }
      fighting: { type: id, kind: sounds, help: While one is. }
  ambience:
    type: list
    help: The sounds of its places.
    of:
      type: record
      short: sound
      fields:
        sound: { type: id, kind: sounds, required: true, help: It is played over and over. }
        area: { type: area, help: "While a hero is here. Left out, everywhere." }
  rooms:
    type: list
    help: "Labels and notes. A room is the floor around its square, as far as its doors or halfway to the next label."
    of:
      type: record
      fields:
        at: { type: square, required: true, help: Any square of it. }
        name: { type: text, help: What the key calls it. }
        number: { type: text, help: "Its number in the key. Left out, it gets one." }
        notes: { type: text, help: "For the referee, in the key. Players never see them." }
        dark: { type: flag, help: "Nothing is seen in it but by a light, or by another sense." }
        sound: { type: id, kind: sounds, suits: [ambience], help: It is played over and over while a hero is there. }
  grid: *grid
  map: *map
  legend: *legend
  tiles: { type: any, help: Tiles that are laid under the map. }
  walls: *walls
  links: { type: any, help: "Squares that lead to each other, as stairs do." }
  regions: *regions
  party: { type: any, help: "Start squares for the rule set's own party, or heroes with their squares." }
  things: { type: any, help: What stands on the map. }
  puzzles: { type: any, help: Steps to be taken together or in order. }
  triggers: { type: any, help: "What happens, and when." }

campaign:
  name: { type: text, help: What players call it. }
  description: { type: text, help: A line about it for the launcher. }
  cover: { type: art, help: Its picture in the launcher. }
  requires: { type: any, help: "More packs for the whole campaign, each with a range of versions." }
  opening: { type: steps, help: What happens before the first dungeon begins. }
  between: { type: steps, help: What happens after each victory but the last. }
  dungeons:
    type: list
    required: true
    help: Its dungeons in order.
    of:
      type: record
      short: is
      fields: { is: { type: text, required: true }, after: { type: steps, help: What follows its victory. } }

stamp:
  is: { type: text, required: true, help: The tile. }
  id: { type: word, help: Names all of it as a region. }
  at: { type: square, required: true, help: Its top left square. }
  turn: { options: ["0", "90", "180", "270"], help: Degrees clockwise. }
  flip: { type: flag, help: "Left and right change places, before it is turned." }
  change: { type: any, help: "Fields for what it brings, by a thing's id or by what it is, as in `{ orc: { hp: 20 } }`." }
  under: { type: any, help: "What the editor has taken off the map to make way for it, and puts back when it leaves. Play ignores it." }

wall:
  at: { type: square, required: true, help: Its first square. }
  edge: { options: [north, east, south, west], required: true, help: The edge of that square. }
  length: { type: whole, min: 1, max: 2000, default: 1, help: "How many squares it runs, to the right or down." }

link:
  from: { type: square, required: true, help: One end. }
  to: { type: square, required: true, help: The other end. }
  one_way: { type: flag, help: There is no way back by it. }

rectangle:
  from: { type: square, required: true }
  to: { type: square, required: true }

puzzle:
  id: { type: word, required: true, help: What triggers call it. }
  name: { type: text, help: What players call it. }
  icon: { type: word, role: icon, help: How its squares are marked. }
  ordered: { type: flag, default: true, help: A step taken too early starts it over. }
  hidden: { type: flag, help: Its squares are unmarked until a hint. }
  steps:
    type: list
    required: true
    help: "Each a square to tread on, a thing to examine, or an answer."
    of: { type: either, of: [square, thing, { type: record, fields: { answer: { type: text, required: true } } }] }

trigger:
  id: { type: word, help: Keeps it the same trigger in a running game. }
  when: { type: any, required: true, help: What it waits for. }
  if: { type: conditions, help: "If these do not hold, it goes on waiting." }
  run: { type: steps, required: true, help: What it does. }
  repeats: { type: flag, help: "It fires every time, and not only once." }
  delay: { type: whole, min: 0, help: Rounds before its steps run. }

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
  role: { options: [walk] }
  allowance: function
  learn: { options: [once, always, never] }
  optional: flag
  reach: { options: [touch, melee, sight] }
  yields: flag
  has: tags
  needs: tags
  unavailable: text
  replace: flag
  offered: { type: either, of: [function, flag] }
  with: function
  targets: function
  refuse: function
  verb: function
  remark: function
  preview: function
  run: { type: function, required: true }

rules.report:
  style: { options: [plain, good, bad, reward, story, title, round, turn, detail, silent] }
  animation: { options: [none, walk, roll, health, spell, burst, banner, moment, appear, vanish, cut] }
  audience: { options: [everyone, actor, referee] }
  journal: flag
  halts: flag
  replace: flag

rules.ruling:
  label: text
  help: text
  icon: word
  thing: flag
  square: flag
  needs: tags
  with: function
  replace: flag
  yields: flag
  run: { type: function, required: true }

rules.step:
  help: text
  wording: text
  keywords: text
  order: number
  value: any
  role: word
  replace: flag
  run: { type: function, required: true }

rules.event:
  help: text
  wording: text
  keywords: text
  order: number
  value: any
  hook: { type: text, required: true }
  stage: word
  replace: flag
  matches: function

rules.board:
  diagonals: { options: [equal, alternate, double, never], default: equal }
  cut_corners: flag
  die_sizes: { type: list, of: { type: whole, min: 1, max: 10000 } }

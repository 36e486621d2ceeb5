heroes:
  hob:
    name: Hob Marl
    description: He dug graves for twenty years, and remembers which ones clinked.
    art: art/hob.svg
    color: "#c48a48"
    tags: [burly]
    hp: 12
    speed: 5
    bone: 2
    bronze: 1
    slate: 2
    nerve: 2
    bonus_actions_per_turn: 1
    knacks: [force]
    weapons: [spade]

  wren:
    name: Wren Tally
    description: Small enough for any tunnel, and first to every urn.
    art: art/wren.svg
    color: "#48a890"
    tags: [scout]
    hp: 8
    initiative: 1
    bone: 3
    slate: 2
    knacks: [search, disarm, pick-lock, dodge]
    weapons: [trowel, sling]
    inventory: [hazel-rod]

  tansy:
    name: Mother Tansy
    description: She lays out the parish dead, and has no patience with those that get up.
    art: art/tansy.svg
    color: "#a474c8"
    hp: 9
    speed: 5
    bone: 3
    slate: 2
    knacks: [listen]
    weapons: [blackthorn]
    spells: [{ spell: lay-to-rest, uses: 2 }, { spell: knitbone, uses: 3 }]
    inventory: [lantern]

# A weapon has no dice of its own: it says how its bearer's can be used.
items:
  spade: { name: Spade, icon: shovel, tags: [melee-weapon] }
  trowel: { name: Trowel, icon: knife, tags: [melee-weapon] }
  blackthorn: { name: Blackthorn stick, icon: magic-staff, tags: [melee-weapon] }
  sling: { name: Sling, icon: bullseye-arrow, tags: [ranged-weapon], min_range: 2, range: 6 }

  lantern:
    name: Lantern
    description: It lights three squares all round.
    art: art/lantern.svg
    light: 3

  hazel-rod:
    name: Hazel rod
    description: At an urn, look at two treasure cards and take one.
    art: art/hazel-rod.svg
    gives: [dowser]

spells:
  lay-to-rest:
    name: Lay to rest
    description: A foe within four squares takes a wound for each blade on two bronze dice, with no guard.
    icon: candle
    max_range: 4
    purpose: harm
    run: [damage: 2 bronze.blade]

  knitbone:
    name: Knitbone
    description: Heal 3 wounds with a touch.
    icon: leaf
    aim: ally
    touch: true
    purpose: heal
    run: [heal: 3]

panels:
  robber:
    name: Robber
    sheets: [hero]
    parts:
      - { label: Nerve, field: nerve, max: 3, color: "#8fb8ff", help: Each moon gives 1. Spend 2 to roll a missed attack again. }

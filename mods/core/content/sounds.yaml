# The files are made by scripts/sounds, and are already balanced against each other.
# Of the sounds that fit an event, the one with most filters is played.
# A pack's ids are shared by all kinds, so a sound never takes the id of a thing.
sounds:
  # Moments.
  dice: { file: [sounds/dice-1.ogg, sounds/dice-2.ogg, sounds/dice-3.ogg], on: [dice] }
  your-turn: { file: sounds/your-turn.ogg, on: [your-turn] }
  fight-begins: { file: sounds/fight.ogg, on: [fight] }
  level: { file: sounds/level.ogg, on: [level] }
  victory: { file: sounds/victory.ogg, on: [won] }
  defeat: { file: sounds/defeat.ogg, on: [lost] }

  # Moving.
  step: { file: [sounds/step-1.ogg, sounds/step-2.ogg, sounds/step-3.ogg], on: [move] }
  wings: { file: [sounds/swish-1.ogg, sounds/swish-2.ogg], on: [move], actor: [flying], volume: 40 }

  # Attack rolls. A weapon that is both swung and thrown, such as a dagger, has no bowstring.
  bowstring: { file: [sounds/bow-1.ogg, sounds/bow-2.ogg], on: [check], with: [ranged-weapon] }
  swing:
    file: [sounds/swish-1.ogg, sounds/swish-2.ogg]
    on: [check]
    with: [melee-weapon]
    result: success
    volume: 40
  miss: { file: [sounds/swish-1.ogg, sounds/swish-2.ogg], on: [check], with: [melee-weapon], result: failure }

  # Damage. Many spells give their element to the damage and have no tag for it, so those are named.
  clink: { file: [sounds/clink-1.ogg, sounds/clink-2.ogg], on: [damage], result: failure }
  blunt: { file: [sounds/blunt-1.ogg, sounds/blunt-2.ogg, sounds/blunt-3.ogg], on: [damage] }
  blade:
    file: [sounds/blade-1.ogg, sounds/blade-2.ogg, sounds/blade-3.ogg]
    on: [damage]
    with: [slashing, piercing, sword, axe, dagger, rusty-blade, claws]
    result: success
  fire:
    file: sounds/fire.ogg
    on: [damage]
    with: [fire, burning-hands, fireball, flame-strike, sacred-flame, fiery-hiccup, oil]
    result: success
  fire-breath:
    file: sounds/fire.ogg
    on: [damage]
    actor: [adult-red-dragon, young-red-dragon, red-dragon-wyrmling, chimera, hell-hound]
    with: [power]
    result: success
  cold:
    file: sounds/cold.ogg
    on: [damage]
    with: [cold, cone-of-cold, ice-storm, hailstorm]
    result: success
  thunder:
    file: sounds/lightning.ogg
    on: [damage]
    with: [lightning, lightning-bolt, lightning-breath, shocking-grasp, thunderwave, shatter]
    result: success
  zap:
    file: sounds/zap.ogg
    on: [damage]
    with: [force, radiant, necrotic, magic-missile, acid-splash, poison-spray, spirit-guardians, altar-bolt]
    result: success

  # Falling.
  fall: { file: sounds/fall.ogg, on: [defeat] }
  fall-hero: { file: sounds/fall-hero.ogg, on: [defeat], actor: [hero] }
  bones:
    file: sounds/bones.ogg
    on: [defeat]
    actor: [skeleton, fire-skeleton, wandering-skeleton, bone-knight, counter]

  # Magic and powers.
  heal: { file: sounds/heal.ogg, on: [heal] }
  casting: { file: sounds/spell.ogg, on: [cast] }
  power-used: { file: sounds/power.ogg, on: [power] }
  roar:
    file: sounds/roar.ogg
    on: [power]
    actor: [dragon, demon, fiend, giant, minotaur, chimera]
  summon: { file: sounds/summon.ogg, on: [spawn], actor: [monster, companion, floating-weapon] }

  # The dungeon. When a lock gives way, the door or chest is the event's first thing.
  door-opens: { file: sounds/door.ogg, on: [open] }
  chest-opens: { file: sounds/chest.ogg, on: [open], target: [chest, coffin] }
  lock: { file: sounds/lock.ogg, on: [open], actor: [openable] }
  lever-pulled: { file: sounds/lever.ogg, on: [examine], target: [usable] }
  bell: { file: sounds/bell.ogg, on: [examine], target: [rite-bell] }
  rite:
    file: sounds/power.ogg
    on: [examine]
    target: [rite-book, rite-candle, rite-gem, rite-mirror, rite-skull]
  trap-snaps: { file: sounds/trap.ogg, on: [sprung] }
  puzzle: { file: sounds/puzzle.ogg, on: [puzzle] }
  misstep: { file: sounds/zap.ogg, on: [misstep] }
  page: { file: sounds/page.ogg, on: [story] }

  # Belongings.
  rustle: { file: sounds/rustle.ogg, on: [item, search] }
  gulp: { file: sounds/drink.ogg, on: [item], target: [potion, healing-potion, waterskin] }
  reload: { file: sounds/lock.ogg, on: [reload], volume: 70 }
  coins-chink: { file: sounds/coins.ogg, on: [reward] }
  loot: { file: sounds/loot.ogg, on: [loot] }
  card-dealt: { file: sounds/card.ogg, on: [card, own-card, played-card, counter] }

  # Music.
  wandering: { file: sounds/explore.ogg, on: [exploring] }
  merry: { file: sounds/merry.ogg }
  battle: { file: sounds/battle.ogg, on: [fighting] }

  # Ambience.
  drips: { name: Dripping, tags: [ambience], file: sounds/drips.ogg }
  wind: { name: Wind, tags: [ambience], file: sounds/wind.ogg, on: [near], actor: [chasm] }
  embers: { name: Crackling fire, tags: [ambience], file: sounds/embers.ogg, on: [near], actor: [brazier, wall-torch, cauldron, bell-stove] }
  water: { name: Running water, tags: [ambience], file: sounds/water.ogg, on: [near], actor: [water, fountain, basin] }

# What spells leave on creatures and on the board. An effect with the tag `sustained` ends with its caster's concentration.
effects:
  concentrating:
    name: Concentrating
    description: Each wound calls for a Constitution save, or the spell ends.
    icon: head-sync
    tags: [concentrating]
    gives: [concentrating]

  aided: { name: Aid, description: It has more hit points., icon: heart, tags: [spell, aided], gives: [aided] }
  among-flames: { name: In burning webs, icon: fire, gives: [among-flames] }
  among-webs: { name: In webs, icon: spider-web, tags: [spell, sustained], gives: [among-webs] }
  asleep:
    extends: unconscious
    name: Asleep
    description: It is unconscious until it is hurt or shaken.
    tags: [spell]
    gives: [asleep, unconscious, incapacitated, immobile, loses-turn]
  baned:
    name: Bane
    description: A d4 comes off its attacks and saves.
    icon: emoticon-angry
    tags: [spell, sustained]
    gives: [baned]
  blessed:
    name: Bless
    description: A d4 goes on its attacks and saves.
    icon: star-four-points
    tags: [spell, sustained]
    gives: [blessed]
  blurred:
    name: Blur
    description: Attacks on it have disadvantage.
    icon: ghost
    tags: [spell, sustained]
    gives: [blurred]
  daunted:
    name: Daunted
    description: It attacks whoever chilled it with disadvantage.
    icon: skull
    tags: [spell]
    gives: [daunted]
  frosted: { name: Frosted, icon: snowflake, tags: [spell], modifiers: { speed: -2 } }
  glimmering:
    name: Glimmering
    description: Whoever attacks it next has advantage.
    icon: white-balance-sunny
    tags: [spell]
    gives: [glimmering]
  guarded-by-spirits:
    name: Spirit Guardians
    description: Its foes are slowed and hurt within 15 feet.
    icon: ghost
    tags: [spell, sustained]
    gives: [guarded-by-spirits]
  hail-lying: { name: Ice Storm, icon: snowflake, tags: [spell, covers-ground], covers_with: hailstones }
  hasted:
    name: Haste
    description: It has double speed, one more small action, and advantage on Dexterity saves.
    icon: run
    tags: [spell, sustained, hasted]
    gives: [hasted]
    modifiers: { ac_bonus: 2 }
  held: { extends: paralyzed, name: Held, tags: [spell, sustained] }
  jolted: { name: Jolted, description: It cannot react., icon: flash, tags: [spell], modifiers: { reactions_per_turn: -100 } }
  lethargic: { name: Lethargic, description: It loses its next turn., icon: sleep, gives: [lethargic, loses-turn] }
  mage-armored: { name: Mage Armor, icon: shield, tags: [spell], gives: [mage-armored] }
  outlined:
    name: Faerie Fire
    description: It glows, and is attacked with advantage.
    icon: creation
    tags: [spell, sustained]
    gives: [outlined]
    modifiers: { light: 2 }
  shielded: { name: Shield, icon: shield-sun, tags: [spell], gives: [shielded], modifiers: { ac_bonus: 5 } }
  spinning-webs: { name: Web, icon: spider-web, tags: [spell, sustained, covers-ground], covers_with: conjured-webs }
  spirit-armed: { name: Spiritual Weapon, icon: hammer, tags: [spell, spirit-armed], gives: [spirit-armed] }
  told-to-halt: { name: Told to halt, icon: chat, tags: [spell], gives: [commanded] }
  told-to-approach: { extends: told-to-halt, name: Told to approach }
  told-to-flee: { extends: told-to-halt, name: Told to flee }
  told-to-grovel: { extends: told-to-halt, name: Told to grovel }
  unhealing: { name: Chilled, description: Nothing heals it., icon: skull, tags: [spell], gives: [unhealing] }
  veiled: { extends: invisible, tags: [spell, sustained], gives: [invisible, veiled] }
  warded-by-faith: { name: Shield of Faith, icon: shield-sun, tags: [spell, sustained], modifiers: { ac_bonus: 2 } }
  webbed: { extends: restrained, name: Webbed, tags: [spell, sustained, web], gives: [webbed, restrained, immobile] }

terrain:
  conjured-webs: { extends: webs, tags: [conjured, conjured-web], hazard: 4 }
  hailstones: { extends: difficult-ground, name: Hailstones, color: "#8fa6b3", icon: snowflake, tags: [conjured] }

counters:
  floating-weapon: { name: Spiritual Weapon, icon: hammer, color: "#e8d98a", blocks: nothing, tags: [floating-weapon] }

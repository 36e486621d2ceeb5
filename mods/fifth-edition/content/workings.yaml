# What the rules themselves put on creatures and give to them.
effects:
  surprised:
    name: Surprised
    description: It loses its first turn, and cannot react until then.
    icon: alert
    gives: [surprised, loses-turn]
    modifiers: { reactions_per_turn: -100 }

  disengaged: { name: Disengaged, icon: run, gives: [disengaged] }
  dodging: { name: Dodging, icon: shield-sun, gives: [dodging] }
  distracted: { name: Distracted, icon: target, gives: [distracted] }
  helped: { name: Helped, icon: hand-extended, gives: [helped] }
  hiding: { name: Hiding, icon: eye-off, gives: [hiding] }
  grappling: { name: Grappling, icon: arm-flex, gives: [grappling] }
  off-guard: { name: Off guard, description: Attacks on it have advantage., icon: emoticon-angry, gives: [off-guard] }
  seared: { name: Seared, description: It will not regenerate on its next turn., icon: fire, gives: [seared] }
  temporary-hp: { name: Fortified, description: It has temporary hit points., icon: heart, gives: [temporary-hp] }

# A creature is given one of these for each entry of its stat block.
items:
  innate-attack: { name: Attack, icon: sword, tags: [innate], roles: [inborn] }
  innate-power:
    name: Special
    description: An attack that needs no roll to hit. Its sheet has the figures.
    icon: lightning-bolt
    tags: [innate, special, power]
    roles: [inborn]
    run: [special]
  innate-knack:
    name: Special
    description: Something that it does to itself. Its sheet has the figures.
    icon: creation
    tags: [innate, special]
    roles: [inborn]
    use: [special]
    reusable: true
  innate-routine: { name: Multiattack, icon: sword-cross, tags: [innate, routine], roles: [inborn] }

patches:
  core:bare-hands: { name: Unarmed strike, tags: [unarmed, bludgeoning] }
  core:furniture: { gives_cover: half }
  core:window: { gives_cover: three-quarters }

# The conditions. Rules go by the tags that they give, so an effect that `extends` one is that condition too.
effects:
  blinded:
    name: Blinded
    description: It attacks with disadvantage, and is attacked with advantage.
    icon: eye-off
    condition: blinded
    gives: [blinded]

  charmed:
    name: Charmed
    description: It can aim nothing at whoever charmed it.
    icon: heart
    condition: charmed
    gives: [charmed]

  deafened:
    name: Deafened
    description: Listening gets it nowhere.
    icon: ear-hearing
    condition: deafened
    gives: [deafened]

  frightened:
    name: Frightened
    description: It will go no nearer to what it fears. While that is in view, its attacks and checks have disadvantage.
    icon: ghost
    condition: frightened
    gives: [frightened]

  grappled:
    name: Grappled
    description: It is held where it stands.
    icon: arm-flex
    condition: grappled
    gives: [grappled, immobile]
    modifiers: { speed: -100, flies: -1 }

  incapacitated:
    name: Incapacitated
    description: It can move, and do nothing else.
    icon: head-sync
    condition: incapacitated
    gives: [incapacitated]
    modifiers: { reactions_per_turn: -100 }

  invisible:
    name: Invisible
    description: It attacks with advantage, and is attacked with disadvantage.
    icon: creation
    condition: invisible
    gives: [invisible]

  paralyzed:
    name: Paralyzed
    description: It loses its turns and is easy to hit. Any hit from next to it is critical.
    icon: flash
    condition: paralyzed
    gives: [paralyzed, incapacitated, immobile, loses-turn]
    modifiers: { speed: -100, flies: -1, reactions_per_turn: -100 }

  petrified:
    extends: paralyzed
    name: Petrified
    description: It is stone. It loses its turns and is easy to hit, but takes half damage.
    icon: pillar
    condition: petrified
    gives: [petrified, incapacitated, immobile, loses-turn, resists-all, immune-to-poison, immune-to-poisoned]

  poisoned:
    name: Poisoned
    description: Its attacks and checks have disadvantage.
    icon: bottle-tonic-skull
    condition: poisoned
    gives: [poisoned]

  prone:
    name: Prone
    description: It crawls, and attacks with disadvantage. It is easy to hit from next to it, and hard from farther off.
    icon: chevron-down
    condition: prone
    gives: [prone]
    modifiers: { flies: -1 }

  restrained:
    name: Restrained
    description: It cannot move and is easy to hit. Its attacks and Dexterity saves have disadvantage.
    icon: spider-web
    condition: restrained
    gives: [restrained, immobile]
    modifiers: { speed: -100, flies: -1 }

  stunned:
    extends: paralyzed
    name: Stunned
    description: It loses its turns and is easy to hit.
    icon: star-four-points
    condition: stunned
    gives: [stunned, incapacitated, immobile, loses-turn]

  unconscious:
    extends: paralyzed
    name: Unconscious
    icon: sleep
    condition: unconscious
    gives: [unconscious, incapacitated, immobile, loses-turn]

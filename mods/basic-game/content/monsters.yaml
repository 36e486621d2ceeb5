# A monster's `worth` is shared by the party. Where the book gives one sum for a fight, its monsters add up to it.
# The book prints no `level`, so a monster has one for each full 8 hit points, and at least 1.
monsters:
  goblin-warrior:
    name: Goblin Warrior
    description: All of the courage in the tribe, and none of the sense.
    art: art/goblin-warrior.svg
    tags: [goblin]
    speed: 6
    hp: 8
    ac: 14
    weapons: [morningstar]
    attack: 3
    damage: d6
    saves: { fortitude: 3, reflex: 1, will: -1 }
    worth: 200

  goblin-archer:
    name: Goblin Archer
    description: Brave at thirty paces, and not one pace nearer.
    art: art/goblin-archer.svg
    tags: [goblin]
    speed: 6
    hp: 5
    ac: 15
    weapons: [crossbow]
    attack: 3
    damage: d6
    saves: { fortitude: 3, reflex: 1, will: -1 }
    worth: 100
    tactics: [reload, core:shoot, core:keep-away]

  orc-mauler:
    name: Orc Mauler
    keywords: boss leader villain
    description: He has one idea, and it has spikes on.
    art: art/orc.svg
    tags: [orc]
    speed: 6
    hp: 12
    ac: 13
    weapons: [morningstar]
    attack: 4
    damage: d8+2
    saves: { fortitude: 3, reflex: 0, will: -2 }
    worth: 300
    tactics: [core:challenge, core:close-in]

  skeleton:
    name: Skeleton
    description: There is very little on it left to cut.
    art: art/skeleton.svg
    tags: [undead]
    speed: 6
    hp: 6
    ac: 15
    weapons: [scimitar]
    attack: 1
    damage: d6+1
    saves: { fortitude: 0, reflex: 1, will: 2 }
    reduction: { amount: 5, of: [slashing], label: Bones turn the blade }
    worth: 100

  young-harpy:
    name: Young Harpy
    keywords: boss leader villain
    description: A lovely voice, attached to nothing else that is.
    art: art/harpy.svg
    tags: [harpy, flying]
    speed: 8
    terrain_costs: { any: 1 }
    level: 2
    hp: 16
    ac: 13
    weapons: [club]
    attack: 4
    damage: d6
    saves: { fortitude: 2, reflex: 7, will: 6 }
    worth: 600

  orc-zombie:
    name: Orc Zombie
    description: Death has slowed him down, and done nothing for his manners.
    art: art/zombie.svg
    tags: [undead]
    speed: 6
    turn_parts: 1
    level: 2
    hp: 16
    ac: 12
    weapons: [morningstar]
    attack: 4
    damage: d6+1
    saves: { fortitude: 0, reflex: -1, will: 3 }
    reduction: { amount: 5, of: [bludgeoning], label: Dead flesh does not bruise }
    worth: 300

  altar-demon:
    name: Altar Demon
    description: Something has been shut in this stone for a very long time. The gem is its eye, and the only catch.
    art: art/altar.svg
    tags: [demon, fearless, lifeless]
    size: 2
    speed: 0
    level: 4
    hp: 32
    ac: 13
    saves: { fortitude: 3, reflex: -1, will: 3 }
    weapons: []
    powers: [altar-bolt]
    disarm: 20
    worth: 300
    tactics: [core:use-powers]

  young-minotaur:
    name: Young Minotaur
    keywords: boss leader villain
    description: Seven feet tall, not counting the horns, and he would like you to count them.
    art: art/minotaur.svg
    tags: [minotaur]
    speed: 6
    level: 3
    hp: 28
    ac: 14
    weapons: [longsword]
    attack: 6
    damage: d8+2
    saves: { fortitude: 4, reflex: 3, will: 3 }
    worth: 800
    tactics: [core:retaliate, core:hold-ground, core:close-in]

  lesser-gargoyle:
    name: Lesser Gargoyle
    description: Stone all the way through. Ordinary steel mostly annoys it.
    art: art/lesser-gargoyle.svg
    tags: [gargoyle]
    speed: 8
    level: 4
    hp: 37
    ac: 15
    weapons: [claw]
    follow_up: [claw]
    attack: 6
    damage: d4+2
    saves: { fortitude: 5, reflex: 6, will: 4 }
    reduction: { amount: 5, unless: [magic-armed], label: Hide of stone }
    worth: 900

  fire-skeleton:
    extends: skeleton
    name: Fire Skeleton
    description: Its ribs are a lantern, and the flame wants out.
    art: art/fire-skeleton.svg
    level: 2
    hp: 16
    ac: 16
    attack: 3
    damage: d6+3
    worth: 600
    when_defeated:
      - say: The ribs spring apart, and the fire gets out.
      - damage:
          who: { side: heroes, near: 1 }
          amount: d4+2
          tags: [fire]
          save: { skill: reflex, difficulty: 15, half: true }

  # Encounter Six.

  goblin-warrior-e6:
    extends: goblin-warrior
    initiative_bonus: 1
    hp: 10
    weapons: [morningstar, javelin]
    ranged_attack: 4
    ranged_damage: d4
    skills: { listen: 2, spot: 2 }
    tactics: [core:shoot, core:close-in]

  goblin-archer-e6:
    extends: goblin-archer
    initiative_bonus: 1
    skills: { listen: 2, spot: 2 }

  orc-mauler-e6:
    extends: orc-mauler
    keywords: ""
    hp: 8
    damage: d6+1
    tactics: [core:fight]
    skills: { listen: 1, spot: 1 }
    worth: 150

  gargoyle:
    name: Gargoyle
    keywords: boss leader villain
    description: It has guarded one key for three hundred years. Only magic will so much as chip it.
    art: art/gargoyle.svg
    tags: [gargoyle, flying]
    initiative_bonus: 2
    speed: 6
    terrain_costs: { any: 1 }
    level: 3
    hp: 25
    ac: 16
    weapons: [claw]
    follow_up: { with: [claw], standing: true }
    attack: 6
    damage: d4+2
    saves: { fortitude: 5, reflex: 6, will: 4 }
    skills: { listen: 4, spot: 4 }
    hurt_only_by: [magic]
    worth: 900

  screaming-harpy:
    extends: young-harpy
    name: Screaming Harpy
    description: The older sister. She gave up singing when she found out what else her voice could do.
    art: art/screaming-harpy.svg
    initiative_bonus: 2
    speed: 4
    level: 3
    hp: 31
    attack: 7
    follow_up: { with: [harpy-talon, harpy-talon], standing: true }
    powers: [sonic-scream]
    skills: { listen: 7, spot: 3 }
    worth: 900
    tactics: [core:strike, core:use-powers, core:hold-ground, core:close-in]

  wandering-skeleton:
    extends: skeleton
    name: Wandering Skeleton
    description: It was told to keep walking, and nobody has been back since. It has no blind side.
    art: art/wandering-skeleton.svg
    tags: [unflankable]
    initiative_bonus: 5
    hp: 12
    attack: 2
    reduction: { of: [slashing, piercing], amount: 5, label: Nothing there to cut }
    mobile: true
    worth: 200
    tactics: [core:patrol, core:close-in]

  blue-dragon:
    name: Blue Dragon
    keywords: boss leader villain
    description: Young, as dragons go. The ceiling is too low for his wings, and he blames you for that as well.
    art: art/blue-dragon.svg
    tags: [dragon]
    size: 2
    speed: 4
    level: 9
    hp: 76
    ac: 18
    weapons: [bite]
    follow_up: { with: [dragon-claw], standing: true }
    attack: 8
    damage: d12+2
    powers: [lightning-breath]
    saves: { fortitude: 6, reflex: 5, will: 5 }
    skills: { listen: 10, spot: 4 }
    worth: 1350

powers:
  altar-bolt:
    name: Red bolt
    description: Deals d4+4 to every hero in a line from the altar's front. Reflex 15 halves it.
    icon: flare
    tags: [magic]
    shape: { form: ray, foes_only: true }
    run:
      - damage: { amount: d4+4, save: { skill: reflex, difficulty: 15, half: true } }

  sonic-scream:
    name: Scream
    description: Deals d4+1 to one foe. Will 15 halves it.
    icon: bell
    tags: [magic]
    run:
      - damage: { amount: d4+1, tags: [sound], save: { skill: will, difficulty: 15, half: true } }

  lightning-breath:
    name: Lightning breath
    description: Deals 16 to all in a line, once in the encounter. Reflex 15 halves it.
    icon: lightning-bolt
    shape: line
    uses: 1
    per: dungeon
    run:
      - damage: { amount: 16, tags: [lightning], save: { skill: reflex, difficulty: 15, half: true } }

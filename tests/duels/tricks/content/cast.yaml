# Each hits on 10 or more for a d8. `../../tricks.rs` sets the fights out.
heroes:
  hero: { name: Hero, hp: 40, speed: 0, initiative: 3, damage: d8 }
  mate: { name: Mate, hp: 30, speed: 0, initiative: 2, damage: d8, tags: [mate] }

monsters:
  ogre: { name: Ogre, hp: 40, speed: 0, initiative: 1, damage: d8 }
  imp: { name: Imp, hp: 4, speed: 3, initiative: 0, damage: d6 }

counters:
  banner: { name: Banner, tags: [banner] }
  caltrops: { name: Caltrops, tags: [caltrops] }
  turret: { name: Turret, tags: [firing] }
  shadow: { name: Shadow, tags: [shadow] }

items:
  blade: { name: Blade, tags: [melee-weapon], damage: d8+4 }
  bow: { name: Bow, tags: [ranged-weapon], damage: d8, min_range: 2, range: 20 }
  knife: { name: Knife, tags: [melee-weapon], damage: d2 }
  pike: { name: Pike, tags: [melee-weapon], damage: d8, melee_reach: 2 }
  sling: { name: Sling, tags: [ranged-weapon], damage: d8, range: 4 }
  sword: { name: Sword, tags: [melee-weapon], damage: d8 }

spells:
  bless: { name: Bless, aim: ally, run: [apply: blessed] }
  burst: { name: Burst, aim: self, run: [damage: { amount: 40, who: { side: monsters, near: 1 } }, damage: { amount: 99, who: actor }] }
  dart: { name: Dart, aim: foe, run: [damage: 5] }
  doom: { name: Doom, aim: foe, run: [apply: doomed] }
  hex: { name: Hex, aim: foe, tags: [hexing], run: [] }
  meteor: { name: Meteor, aim: foe, run: [later: { rounds: 2, run: [damage: 6] }] }

terrain:
  flames: { name: Flames }
  hill: { name: Hill }
  lava: { name: Lava, enter: [damage: 15] }
  thicket: { name: Thicket }

effects:
  aiming: { gives: [aiming] }
  asleep: { gives: [loses-turn, asleep] }
  aura: { gives: [shining] }
  blessed: { gives: [blessed] }
  braced: { gives: [braced] }
  branded: {}
  burning: { gives: [burning] }
  covered: { gives: [covered] }
  cowering: { gives: [cowering] }
  deathless: { gives: [deathless] }
  doomed: { gives: [doomed] }
  exposed: { gives: [exposed] }
  fuse: {}
  honed: { gives: [honed] }
  hunkered: { gives: [hunkered] }
  inspired: { gives: [inspired] }
  oiled: { gives: [oiled] }
  open: { gives: [open] }
  primed: { gives: [primed] }
  prone: { gives: [prone] }
  rage: { gives: [raging] }
  raised: { gives: [raised] }
  snared: { modifiers: { speed: -9 } }
  spent: { gives: [spent] }
  spurred: { gives: [spurred] }
  stunned: { gives: [loses-turn] }
  taunted: { gives: [taunted] }
  thirsty: { gives: [thirsty] }
  undying: { gives: [undying] }
  watching: { gives: [watching] }
  winding: { gives: [winding] }

# Each hits on 10 or more for a d8. `../../tricks.rs` sets the fights out.
heroes:
  hero: { name: Hero, hp: 40, speed: 0, initiative: 3, damage: d8 }
  mate: { name: Mate, hp: 30, speed: 0, initiative: 2, damage: d8, tags: [mate] }

monsters:
  ogre: { name: Ogre, hp: 40, speed: 0, initiative: 1, damage: d8 }

counters:
  turret: { name: Turret, tags: [firing] }
  shadow: { name: Shadow, tags: [shadow] }

items:
  blade: { name: Blade, tags: [melee-weapon], damage: d8+4 }

terrain:
  flames: { name: Flames }

effects:
  asleep: { gives: [loses-turn, asleep] }
  aura: { gives: [shining] }
  braced: { gives: [braced] }
  branded: {}
  burning: { gives: [burning] }
  exposed: { gives: [exposed] }
  fuse: {}
  inspired: { gives: [inspired] }
  oiled: { gives: [oiled] }
  rage: { gives: [raging] }
  spent: { gives: [spent] }
  stunned: { gives: [loses-turn] }
  winding: { gives: [winding] }

# Each dungeon gives the hit points, and whatever else its duel is about.
heroes:
  hero: { name: Hero, icon: sword, hp: 12, speed: 0, initiative: 3, damage: 3 }

monsters:
  ogre: { name: Ogre, hp: 15, speed: 0, initiative: 1, damage: d3+1 }
  sphinx: { name: Sphinx, icon: cat, hp: 1, speed: 0, initiative: 1, weapons: [], tags: [loses-turn] }

items:
  axe: { name: Axe, icon: axe, tags: [melee-weapon, edged], damage: 5 }
  club: { name: Club, icon: mace, tags: [melee-weapon], damage: 3 }
  potion: { name: Potion, icon: bottle-tonic, use: [heal: d4+6] }

spells:
  giant-strength: { name: Giant Strength, aim: self, run: [apply: { effect: strong, lasts: fight }] }

effects:
  poison: { name: Poison, icon: bottle-tonic-skull, gives: [poisoned] }
  strong: { name: Strong, icon: arm-flex, modifiers: { might: 3 } }

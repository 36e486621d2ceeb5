terrain:
  difficult-ground: { name: Difficult ground, description: Each square of it costs two., color: "#57534a", icon: grain, cost: 2 }
  low-wall: { name: Low wall, description: It gives half cover., color: "#6b665c", icon: fence, cost: 2, gives_cover: half }
  webs: { name: Webs, description: Each square of them costs two., color: "#77797d", icon: spider-web, cost: 2, tags: [web] }

traps:
  hidden-pit:
    name: Hidden pit
    find: normal
    disarm: normal
    run: [inflict: { save: dex, dc: easy, damage: { bludgeoning: 1d6 }, condition: prone }]

  poison-needle:
    name: Poison needle
    find: hard
    disarm: normal
    run: [inflict: { save: con, dc: normal, damage: { poison: 2d10 }, half: true, condition: poisoned, turns: 600 }]

tables:
  plunder:
    rows:
      - { weight: 2, run: [reward: { gold: 20, shared: true }] }
      - { run: [give: potion-of-healing] }

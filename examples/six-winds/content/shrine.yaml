# No monster has tactics: bots find out what each can do by trying it.

monsters:
  hush-monk:
    name: Hush Monk
    description: It has not drawn breath in years.
    art: art/hush-monk.svg
    hp: 6
    speed: 4
    initiative: 3
    force: 1
    guard: 3
    damage: 2
  razor-kite:
    name: Razor Kite
    description: Paper and knives, on no string. It flies over coals and spikes.
    art: art/razor-kite.svg
    hp: 4
    speed: 6
    initiative: 5
    flies: true
    force: 1
    guard: 4
    damage: 2
  stone-ram:
    name: Stone Ram
    description: Rooted. Once a fight it butts a whole line of heroes.
    art: art/stone-ram.svg
    tags: [rooted]
    hp: 12
    speed: 3
    initiative: 1
    force: 1
    guard: 4
    damage: 3
    powers: [butt]
  still-abbot:
    name: The Still Abbot
    description: Rooted. He wanted one quiet evening, and has had ninety years of it.
    art: art/still-abbot.svg
    tags: [rooted]
    hp: 28
    speed: 3
    initiative: 3
    force: 2
    guard: 4
    damage: 4
    powers: [toll]

powers:
  butt:
    name: Butt
    description: Deal 2 along a line of three hexes, and push 2.
    uses: 1
    shape: { form: line, length: 3, foes_only: true }
    run: [damage: 2, push: { squares: 2, blocked: [slam] }]
  toll:
    name: Toll
    description: Deal 2 in a cone of four hexes. Whoever fails a save is pushed 2.
    uses: 2
    shape: { form: cone, length: 4, foes_only: true }
    run:
      - damage: 2
      - save: { skill: footing, difficulty: hard, failure: [push: { squares: 2, blocked: [slam] }] }

terrain:
  coals:
    name: Incense coals
    description: Each hex of them deals 2 to a hero who steps there, or to anyone who is thrown there.
    color: "#7a3524"
    icon: fire
    hazard: 6
    enter: [damage: { amount: 2, tags: [fire] }]

traps:
  spikes:
    name: Prayer spikes
    description: They deal 4 to a hero who steps there, or to anyone who is thrown there.
    art: art/spikes.svg
    hidden: false
    rearms: true
    spares: [flying]
    run: [damage: 4]

counters:
  wind-jar:
    name: Jar of winds
    description: Something inside is throwing itself at the lid.
    art: art/wind-jar.svg
    tags: [jar]
    blocks: movement

panels:
  stillness:
    name: The shrine
    if: [flag: bell-rung]
    parts:
      - { label: Stillness, count: stillness, max: 8, color: "#b9a6e0", help: "It rises each round. At 8, all is lost." }

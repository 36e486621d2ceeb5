monsters:
  shambler:
    name: Shambler
    description: A servant, buried to go on serving.
    art: art/shambler.svg
    tags: [dead]
    hp: 3
    speed: 4
    darkvision: 6
    bone: 3
    slate: 1

  grave-moth:
    name: Grave moth
    description: It flies. On a moon, its dust costs you a bone die for a turn.
    art: art/grave-moth.svg
    hp: 2
    speed: 7
    flies: true
    darkvision: 8
    bone: 3
    slate: 1
    on_moon: [apply: { effect: dusted, turns: 1 }]

  peat-hound:
    name: Peat hound
    description: On a moon, it bowls you back a square.
    art: art/peat-hound.svg
    tags: [dead]
    hp: 4
    speed: 7
    darkvision: 8
    bone: 2
    bronze: 1
    slate: 1
    on_moon: [push: 1]

  oath-man:
    name: Oath-man
    description: He swore to guard her until she said otherwise. On a moon, doom rises.
    art: art/oath-man.svg
    tags: [dead]
    hp: 4
    speed: 4
    darkvision: 6
    bone: 2
    bronze: 1
    slate: 2
    on_moon: [do: doom]

  queen:
    name: The Ash Queen
    description: On a moon, doom rises and she heals a wound.
    art: art/queen.svg
    tags: [dead]
    hp: 8
    speed: 5
    darkvision: 12
    bone: 2
    bronze: 2
    slate: 2
    on_moon: [do: doom, heal: { amount: 1, who: actor }]

effects:
  dusted: { name: Dusted, description: One bone die fewer., icon: eye-off, modifiers: { bone: -1 } }

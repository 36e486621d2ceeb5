# A `strike` rolls to hit, and deals the card's `damage`. The step `damage` needs no roll.

cards:
  # The north wind
  hail-fist:
    name: Hail Fist
    description: Strike a foe beside you for 4.
    art: art/hail-fist.svg
    aim: foe
    damage: 4
    run: [strike]
  headwind:
    name: Headwind
    description: Range 2. Deal 1, and push 2.
    art: art/headwind.svg
    aim: foe
    range: 2
    run: [damage: 1, push: { squares: 2, blocked: [slam] }]
  whiteout:
    name: Whiteout
    description: Deal 2 to foes in a 3-hex cone.
    art: art/whiteout.svg
    aim: foe
    range: 3
    shape: { form: cone, length: 3, foes_only: true }
    run: [damage: 2]
  mountain-stance:
    name: Mountain Stance
    description: Free. Stays in play. You have +1 Guard and are rooted.
    art: art/mountain-stance.svg
    takes: nothing
    after: play
    effect: mountain

  # The east wind
  sleet-dart:
    name: Sleet Dart
    description: Range 5. Strike for 2.
    art: art/sleet-dart.svg
    aim: foe
    range: 5
    damage: 2
    run: [strike]
  crosswind:
    name: Crosswind
    description: Strike a foe beside you twice, for 2 each.
    art: art/crosswind.svg
    aim: foe
    damage: 2
    run: [strike, strike]
  slipstream:
    name: Slipstream
    description: Dash 4, then strike every foe beside you for 3.
    art: art/slipstream.svg
    aim: walk
    range: 4
    damage: 3
    run: [strike: { side: monsters, near: 1 }]
  hawk-stance:
    name: Hawk Stance
    description: Free. Stays in play. You fly, and have +1 Force.
    art: art/hawk-stance.svg
    takes: nothing
    after: play
    effect: hawk
  read-the-sky:
    name: Read the Sky
    description: Free. Look at your top three cards, and take one.
    art: art/read-the-sky.svg
    takes: nothing
    run: [peek: { deck: east, count: 3, keep: 1 }]

  # The south wind
  hot-breath:
    name: Hot Breath
    description: Range 3. Strike for 3.
    art: art/hot-breath.svg
    aim: foe
    range: 3
    damage: 3
    run: [strike]
  indraught:
    name: Indraught
    description: Range 5. Deal 1, and pull 2.
    art: art/indraught.svg
    aim: foe
    range: 5
    run: [damage: 1, pull: 2]
  thunderhead:
    name: Thunderhead
    description: Range 5, burst 1. Deal 2 to everyone, and push 1.
    art: art/thunderhead.svg
    aim: point
    range: 5
    shape: { form: burst, length: 1 }
    run: [damage: 2, push: 1]
  thaw:
    name: Thaw
    description: Range 4. In a fight, heal yourself or a friend by 4.
    art: art/thaw.svg
    aim: ally
    range: 4
    if: [fighting]
    run: [heal: 4]

effects:
  mountain: { name: Mountain Stance, icon: terrain, modifiers: { guard: 1 }, gives: [rooted] }
  hawk: { name: Hawk Stance, icon: feather, modifiers: { force: 1, flies: 1 } }

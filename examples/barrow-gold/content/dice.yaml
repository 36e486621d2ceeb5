# A test fixes a die by the place of its face, so the comments count them.
dice:
  bone:
    name: Bone die
    color: "#ece4cf"
    faces:
      - { symbols: blade, times: 3, art: art/dice/blade.svg } # 1 to 3
      - { symbols: moon, art: art/dice/moon.svg } # 4
      - { times: 2 } # 5 and 6

  bronze:
    name: Bronze die
    color: "#d9a05b"
    faces:
      - { symbols: blade, times: 4, art: art/dice/blade.svg } # 1 to 4
      - { symbols: [blade, blade], art: art/dice/blades.svg } # 5
      - {} # 6

  slate:
    name: Slate die
    color: "#9fb2c4"
    faces:
      - { symbols: ward, times: 2, art: art/dice/ward.svg } # 1 and 2
      - { symbols: [ward, ward], art: art/dice/wards.svg } # 3
      - { times: 3 } # 4 to 6

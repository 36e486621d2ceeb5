monsters:
  jackal:
    name: Jackal
    icon: dog
    speed: 6
    hp: 7
    ac: 13
    attack: 2
    damage: d4
    tactics: [stalk-the-weak, core:close-in] # the second is for when the first has no choice to give

fighters:
  guard: { name: Guard, icon: spear, side: heroes, hp: 12, initiative: 2, pace: 3, harm: d3+1 }
  wolf: { name: Wolf, icon: dog, side: monsters, hp: 12, initiative: 1, pace: 2, harm: d3+1 }

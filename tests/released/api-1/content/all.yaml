monsters:
  keeper: { extends: basic-game:goblin-warrior, name: Keeper, hp: 14, tags: [warded] }
patches:
  basic-game:skeleton: { hp: 2 }

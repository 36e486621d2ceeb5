id: hook-damage
name: Shells and Wards
version: 1.0.0
api: 1
description: The damage hook, with armour that reduces every hit and a ward that wears out.
requires:
  basic-game: ^1

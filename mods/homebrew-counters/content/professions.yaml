# A skill that is left out starts at 0.
professions:
  wizard:
    name: Wizard
    weapon_proficiency: 0
    discover_trap: 1
    forbids: [sword]

  scout:
    name: Scout
    weapon_proficiency: 1
    surprise: 1
    lockpicking: 1
    discover_trap: 2
    deactivate_trap: 1

  warrior-mage:
    name: Warrior-mage
    weapon_proficiency: 2
    deactivate_trap: 1

  thief:
    name: Thief
    weapon_proficiency: 3
    surprise: 1
    lockpicking: 2
    discover_trap: 2
    deactivate_trap: 2

  fighter:
    name: Fighter
    weapon_proficiency: 4

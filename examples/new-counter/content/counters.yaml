# It has no `run`, because init.lua offers it. One that is played after a round or on a monster's turn needs no Lua:
# give it `played` and `run`.
dungeon-counters:
  loose-flagstone:
    name: Loose Flagstone
    description: The floor tips under a hero, and a melee attack that would hit misses.
    icon: shoe-print
    copies: 2

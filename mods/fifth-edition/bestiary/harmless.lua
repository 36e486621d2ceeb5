-- no text
-- The only traits that an import neither plays nor lists in `unplayed`.

return {
  -- These cannot sway a fight on a dry map.
  "amphibious",
  "beast-of-burden",
  "divine-awareness",
  "elemental-demise",
  "hellish-rejuvenation",
  "hold-breath",
  "iron-scent",
  "keen-smell",
  "labyrinthine-recall",
  "limited-amphibiousness",
  "limited-telepathy",
  "mimicry",
  "probing-telepathy",
  "rejuvenation",
  "shark-telepathy",
  "speak-with-beasts-and-plants",
  "treasure-sense",
  "underwater-camouflage",
  "water-breathing",

  -- The printed damage of its attacks already has these.
  "brute",
  "heated-weapons",
}

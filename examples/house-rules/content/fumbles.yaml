# A drawn card stays out until the deck is empty. Its steps act on whoever fumbled.
tables:
  fumbles:
    rows:
      - run: [say: "A stumble, and a long way down.", apply: { effect: core:stunned, turns: 1 }]
      - run: [say: That was a toe., damage: 1]
      - run: [say: The attack goes wide and stays there., apply: { effect: wide-open, rounds: 2 }]
      - run: [say: Nothing is hurt but pride.]

effects:
  wide-open:
    name: Wide open
    description: Attacks on it cannot miss.
    icon: target
    gives: [wide-open]

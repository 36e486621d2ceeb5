tables:
  omens:
    rows:
      - run: [say: Omen A]
      - run: [say: Omen B]
      - run: [say: Omen C]
      - run: [say: Omen D]
      - run: [say: Omen E]

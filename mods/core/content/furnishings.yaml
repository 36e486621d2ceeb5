# Scenery, for any dungeon. None of it does anything but stand in the way or slow a walker down.
terrain:
  shallows: { name: Shallow water, description: Each square of it costs two., color: "#2f5566", icon: waves, cost: 2, tags: [water] }
  debris: { name: Debris, description: Each square of it costs two., color: "#57534a", icon: grain, cost: 2 }
  carpet: { name: Old carpet, color: "#5e3638" }
  moss: { name: Moss, color: "#46583d" }
  mosaic: { name: Mosaic, color: "#4c5266" }

counters:
  furniture: { name: Furniture, icon: table-furniture, blocks: movement, tags: [scenery] }
  anvil: { extends: furniture, name: Anvil, icon: anvil }
  barrel: { extends: furniture, name: Barrel, icon: barrel }
  basin: { extends: furniture, name: Basin, icon: fountain }
  bookcase: { extends: furniture, name: Bookcase, icon: book-open-variant, art: art/bookcase.svg }
  brazier: { extends: furniture, name: Brazier, icon: campfire, art: art/brazier.svg }
  bunk: { extends: furniture, name: Bunk, icon: bed }
  cage: { extends: furniture, name: Cage, icon: fence, art: art/cage.svg }
  candlestand: { extends: furniture, name: Candlestand, icon: candelabra }
  cauldron: { extends: furniture, name: Cauldron, icon: pot-steam }
  column: { extends: furniture, name: Column, icon: pillar }
  crystal: { extends: furniture, name: Crystal, icon: diamond-stone, art: art/crystal.svg }
  flasks: { extends: furniture, name: Shelf of flasks, icon: flask }
  headstone: { extends: furniture, name: Headstone, icon: grave-stone }
  idol: { extends: furniture, name: Idol, icon: drama-masks, art: art/idol.svg }
  ore-cart: { extends: furniture, name: Cart, icon: cart, art: art/ore-cart.svg }
  sacks: { extends: furniture, name: Sacks, icon: sack }
  table: { extends: furniture, name: Table }
  throne: { extends: furniture, name: High seat, icon: chess-king, art: art/throne.svg }
  toadstool: { extends: furniture, name: Giant toadstool, icon: mushroom }
  tomb: { extends: furniture, name: Tomb, icon: coffin }
  weapon-rack: { extends: furniture, name: Weapon rack, icon: spear, art: art/weapon-rack.svg }
  old-bones: { name: Old bones, description: Somebody got this far., icon: bone, tags: [scenery] }

  # Give it `examine` where it is placed.
  inscription: { extends: furniture, name: Inscription, icon: script-text, verb: Read, reusable: true, roles: [handout], keywords: sign plaque writing riddle clue handout }

  # Steps for a puzzle.
  rite-bell: { extends: lever, name: Bell, icon: bell, verb: Ring, keywords: puzzle ritual }
  rite-book: { extends: lever, name: Book, icon: book-open-variant, verb: Read from, keywords: puzzle ritual }
  rite-candle: { extends: lever, name: Candle, icon: candle, verb: Light, keywords: puzzle ritual }
  rite-gem: { extends: lever, name: Gem, icon: diamond-stone, verb: Touch, keywords: puzzle ritual }
  rite-mirror: { extends: lever, name: Mirror, icon: mirror, verb: Look into, keywords: puzzle ritual }
  rite-skull: { extends: lever, name: Skull, icon: skull, verb: Knock on, keywords: puzzle ritual }

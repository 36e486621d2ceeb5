name: The First Delve
description: Somebody is stealing the whole of Nether Wallop's birthday feast. Three short adventures, with shopping.
cover: art/covers/first-delve.svg

opening:
  - say: >-
      The village of Nether Wallop is five hundred years old on Saturday, and there is to be a feast. But the pies have
      been stolen. So have the saucepans. The Mayor has pinned up a notice: HEROES WANTED, NO EXPERIENCE NEEDED.
  - teach
  - make-squad
  - say: The Mayor gives you 30 gold each, and points firmly at the shop.
  - do: market

between:
  - do: town

dungeons:
  - delve-1
  - delve-2
  - delve-3
